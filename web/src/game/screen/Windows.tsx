import type { JSX } from "preact";
import { ConsoleWindow } from "../../console/ConsoleWindow";
import { linkTo } from "../../lobby/link";
import { hasWar } from "../../site/expansionOffers";
import { t } from "../../text/t";
import { CopyField } from "../../ui/CopyField";
import { Dialog } from "../../ui/Dialog";
import { lazy } from "../../ui/lazy";
import type { PartName, WindowProps, WithParts } from "../commands/parts";

const Menu = lazy(async () => (await import("./Menu")).Menu);
const SettingsForm = lazy(async () => (await import("../../site/SettingsForm")).SettingsForm);
const Ending = lazy(async () => (await import("./ending/Ending")).Ending);
const SharePicture = lazy(async () => (await import("./ending/SharePicture")).SharePicture);
const RulesWindow = lazy(async () => (await import("./RulesWindow")).RulesWindow);
const Help = lazy(async () => (await import("./Help")).Help);

function Share({
  parts,
  onClose,
}: WindowProps<"colourOf" | "game" | "position" | "setup">): JSX.Element {
  const { result } = parts.game.value;
  const url = linkTo(parts.game.value) + (result ? "?turn=0" : "");
  return (
    <Dialog title={t("share.title")} onClose={onClose}>
      <CopyField label={result ? t("share.replayLink") : t("share.onlookerLink")} text={url} />
      <p>{t("share.privacy")}</p>
      {result && hasWar(parts.setup.rules) && <SharePicture parts={parts} />}
    </Dialog>
  );
}

/** Whichever window is open. */
export function Windows({ parts }: WithParts<PartName>): JSX.Element | null {
  const { ui } = parts;
  const props = {
    parts,
    onClose: () => ui.showWindow(undefined),
  };
  switch (ui.window.value) {
    case "menu":
      return <Menu {...props} />;
    case "help":
      return <Help {...props} />;
    case "rules":
      return <RulesWindow {...props} />;
    case "console":
      return <ConsoleWindow {...props} />;
    case "share":
      return <Share {...props} />;
    case "ending":
      return <Ending {...props} />;
    case "settings":
      return (
        <Dialog title={t("common.settings")} onClose={props.onClose}>
          <SettingsForm />
        </Dialog>
      );
    default:
      return null;
  }
}
