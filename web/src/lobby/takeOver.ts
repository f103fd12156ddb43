import { me } from "../account/session";
import type { Player } from "../api/types";
import { ask } from "../ui/Dialog";

/** Gives whether the viewer really means to become this player's substitute. */
export async function askToTakeOver({ seat, name }: Player): Promise<boolean> {
  const lines = [`You play on in place of ${name}, who can then never come back to this game.`];
  if (me.value?.kind !== "person") lines.push(`If you are ${name}, go back and sign in instead.`);
  return !!(await ask(`Take over seat ${seat}?`, lines, ["Take over"]));
}
