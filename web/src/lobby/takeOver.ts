import type { Player } from "../api/types";
import { ask } from "../base/question";
import { me } from "../session/session";
import { t } from "../text/t";

/** Gives whether the viewer really means to become this player's substitute. */
export async function askToTakeOver({ seat, name }: Player): Promise<boolean> {
  const lines = [t("takeOver.warning", { name })];
  if (me.value?.kind !== "person") lines.push(t("takeOver.signInInstead", { name }));
  return !!(await ask(t("takeOver.question", { seat }), lines, [t("takeOver.button")]));
}
