import type { ComponentChildren, JSX } from "preact";
import type { Schemas } from "../api/types";
import { joinWithDots } from "../text/format";
import { t } from "../text/t";
import { Portrait } from "./Portrait";

interface Props {
  commander: Schemas["Commander"];
  /** Beside its level. */
  note?: string;
  /** In place of its name, which then goes below. */
  children?: ComponentChildren;
}

export function CommanderLabel({ commander, note, children }: Props): JSX.Element {
  const { name, level, portrait, supporter } = commander;
  return (
    <span class="commander-label">
      <Portrait looks={portrait} />
      <span>
        {children ?? <strong>{name}</strong>}{" "}
        {supporter && <span class="badge warn">{t("commanders.supporter")}</span>}
        <small>
          {joinWithDots([Boolean(children) && name, t("commanders.level", { level }), note])}
        </small>
      </span>
    </span>
  );
}
