import type { JSX } from "preact";
import { ConsoleWindow } from "../../console/ConsoleWindow";
import { CopyField } from "../../ui/CopyField";
import { Dialog } from "../../ui/Dialog";
import { linkTo } from "../link";
import { later } from "./later";
import type { AtTable } from "./parts";

const Menu = later(async () => (await import("./Menu")).Menu);
const SettingsForm = later(async () => (await import("../../account/SettingsForm")).SettingsForm);
const Ending = later(async () => (await import("./Ending")).Ending);
const Help = later(async () => (await import("./Help")).Help);

export interface WindowProps extends AtTable {
  onClose(): void;
}

function Share({ table, onClose }: WindowProps): JSX.Element {
  const { result } = table.game.value;
  const url = linkTo(table.game.value);
  return (
    <Dialog title="Share this game" onClose={onClose}>
      <CopyField
        label={result ? "Replay link" : "Link for onlookers"}
        text={result ? `${url}?turn=0` : url}
      />
      <p>It needs no account. Nobody else ever sees your notes, or the orders of an open turn.</p>
    </Dialog>
  );
}

/** Whichever window the desk has open. */
export function Windows({ table }: AtTable): JSX.Element | null {
  const { window } = table.desk;
  const props = {
    table,
    onClose(): void {
      window.value = undefined;
    },
  };
  switch (window.value) {
    case "menu":
      return <Menu {...props} />;
    case "help":
      return <Help {...props} />;
    case "console":
      return <ConsoleWindow {...props} />;
    case "share":
      return <Share {...props} />;
    case "ending":
      return <Ending {...props} />;
    case "settings":
      return (
        <Dialog title="Settings" onClose={props.onClose}>
          <SettingsForm />
        </Dialog>
      );
    default:
      return null;
  }
}
