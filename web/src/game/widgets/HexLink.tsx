import type { JSX } from "preact";
import type { Hex } from "../../board/grid";
import { show } from "../commands/looking";
import type { WithParts } from "../commands/parts";
import { placeName } from "../model/naming";

/** A link to a hex. */
export function HexLink({ parts, hex }: WithParts<"runner" | "setup"> & { hex: Hex }): JSX.Element {
  return (
    <button type="button" class="place" onClick={() => parts.runner.run(show, hex)}>
      {placeName(parts.setup.hexMap, hex)}
    </button>
  );
}
