import type { JSX } from "preact";
import { t } from "../../text/t";
import { Icon } from "../../ui/Icon";
import { open } from "../commands/looking";
import type { WithParts } from "../commands/parts";
import { isOver } from "../model/game";
import { CommandButton } from "../widgets/CommandButton";

/** Records are beaten in most turns, so the stalemate is shown only after this many without. */
const quietTurns = 3;
const soon = 3;

/** The turns until the sea opens, and until a stalemate. Each opens the help, which explains it. */
export function Countdowns({
  parts,
}: WithParts<"game" | "runner" | "setup" | "shown">): JSX.Element | null {
  const { rules, hexMap } = parts.setup;
  const { turn, sea_opens_in: sea, stalemate_in: stalemate } = parts.shown.value.view;
  if (isOver(parts.game.value)) return null;

  const showsSea = sea !== null && hexMap.lanes.size > 0 && (sea > 0 || turn === rules.sea_opens);
  const showsStalemate =
    stalemate !== null && stalemate <= Math.max(soon, rules.stalemate_turns - quietTurns);
  const chip = (icon: "bridge" | "clock", turns: number, text: string): JSX.Element => (
    <CommandButton
      parts={parts}
      command={open}
      args={["help"]}
      class={turns <= soon ? "turns-left soon" : "turns-left"}
    >
      <Icon name={icon} />
      {text}
    </CommandButton>
  );
  return (
    <>
      {showsSea &&
        chip("bridge", sea, sea > 0 ? t("countdown.sea", { turns: sea }) : t("countdown.seaOpen"))}
      {showsStalemate && chip("clock", stalemate, t("countdown.stalemate", { turns: stalemate }))}
    </>
  );
}
