import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import {
  type Address,
  type SignalCode,
  sendSignal,
  signalCodes,
  signalMeanings,
} from "../../talk/api";
import { t } from "../../text/t";
import { Failure, Form } from "../../ui/forms";
import { useAction } from "../../ui/hooks";
import { Icon } from "../../ui/Icon";
import { hexParam } from "../commands/params";
import type { WithParts } from "../commands/parts";
import { coordinates } from "../model/naming";

/** The hex is the one selected on the map, unless another is typed. */
export function SignalForm({
  parts,
  to,
}: WithParts<"api" | "expansions" | "setup" | "ui"> & { to: Address }): JSX.Element {
  const { hexMap } = parts.setup;
  const selected = parts.ui.selection.value?.hex;
  const [place, setPlace] = useState("");
  const [text, setText] = useState("");
  const action = useAction();
  useEffect(() => {
    if (selected !== undefined) setPlace(coordinates(hexMap, selected));
  }, [selected]);

  async function send(code: SignalCode): Promise<void> {
    const hex = hexParam(t("talk.signal.theHex")).read([place.replaceAll(" ", "")], parts);
    await sendSignal(parts.api.id, { code, hex: hexMap.grid.coord(hex), text }, to);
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
        <select name="code" aria-label={t("talk.signal.code")}>
          {signalCodes.map((code) => (
            <option key={code} value={code}>
              {code}: {signalMeanings[code]}
            </option>
          ))}
        </select>
        <input
          aria-label={t("talk.signal.hex")}
          placeholder={t("talk.signal.hexPlaceholder")}
          title={t("talk.signal.hexTip")}
          value={place}
          onInput={(event) => setPlace(event.currentTarget.value)}
        />
        <input
          aria-label={t("talk.signal.letters")}
          placeholder={t("talk.signal.lettersPlaceholder")}
          maxLength={14}
          autocapitalize="characters"
          autocomplete="off"
          value={text}
          onInput={type}
        />
        <button type="submit" class="primary square" aria-label={t("talk.signal.send")}>
          <Icon name="send" />
        </button>
      </Form>
    </>
  );
}
