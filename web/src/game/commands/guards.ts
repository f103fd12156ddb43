import { t } from "../../text/t";
import type { Parts } from "./parts";

/** The `whyNot` of whatever only a player who is still in can do. */
export function unlessInGame({
  playing,
  setup,
  game,
}: Parts<"game" | "playing" | "setup">): string | undefined {
  if (setup.seat === null) return t("commands.guard.watching");
  if (game.value.result) return t("commands.guard.gameOver");
  return playing.value ? undefined : t("commands.guard.out");
}

/** The `whyNot` of whatever touches orders. */
export function unlessPlaying(
  parts: Parts<"game" | "pastTurns" | "playing" | "setup">,
): string | undefined {
  const inPast = parts.pastTurns.turn.value !== undefined;
  return unlessInGame(parts) ?? (inPast ? t("commands.guard.inPast") : undefined);
}
