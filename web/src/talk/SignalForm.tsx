import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { hexParam } from "../game/commands/command";
import { coordinates } from "../game/naming";
import type { Table } from "../game/table";
import { Failure, Form } from "../ui/forms";
import { useAction } from "../ui/hooks";
import { Icon } from "../ui/Icon";
import { type Address, type SignalCode, sendSignal, signalCodes, signalMeanings } from "./api";

/** The hex is the one selected on the map, unless another is typed. */
export function SignalForm({ table, to }: { table: Table; to: Address }): JSX.Element {
  const { atlas } = table.world;
  const selected = table.desk.selection.value?.hex;
  const [place, setPlace] = useState("");
  const [text, setText] = useState("");
  const action = useAction();
  useEffect(() => {
    if (selected !== undefined) setPlace(coordinates(atlas, selected));
  }, [selected]);

  async function send(code: SignalCode): Promise<void> {
    const hex = hexParam("the hex").read([place.replaceAll(" ", "")], table);
    await sendSignal(table.api.id, { code, hex: atlas.grid.coord(hex), text }, to);
    setText("");
  }

  function type({ currentTarget: input }: JSX.TargetedEvent<HTMLInputElement>): void {
    input.value = input.value.toUpperCase().replace(/[^A-Z]/g, "");
    setText(input.value);
  }

  return (
    <>
      <Failure error={action.error} />
      <Form
        class="signal-form"
        onSubmit={(field) => action.busy || action.run(() => send(field("code") as SignalCode))}
      >
        <select name="code" aria-label="Code">
          {signalCodes.map((code) => (
            <option key={code} value={code}>
              {code}: {signalMeanings[code]}
            </option>
          ))}
        </select>
        <input
          aria-label="Hex"
          placeholder="Hex: 3,4"
          title="Select a hex on the map, or type its column and row."
          value={place}
          onInput={(event) => setPlace(event.currentTarget.value)}
        />
        <input
          aria-label="Letters"
          placeholder="Up to 14 letters"
          maxLength={14}
          autocapitalize="characters"
          autocomplete="off"
          value={text}
          onInput={type}
        />
        <button type="submit" class="primary square" aria-label="Send signal">
          <Icon name="send" />
        </button>
      </Form>
    </>
  );
}
