import type { JSX } from "preact";
import { RulesText } from "../../rules/RulesText";
import { t } from "../../text/t";
import { Dialog } from "../../ui/Dialog";
import type { WindowProps } from "../commands/parts";

export function RulesWindow({ parts, onClose }: WindowProps<"setup">): JSX.Element {
  return (
    <Dialog title={t("rules.ofGame")} class="wide" onClose={onClose}>
      <RulesText rules={parts.setup.rules} />
    </Dialog>
  );
}
