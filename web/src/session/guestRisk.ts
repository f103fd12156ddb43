import type { Game } from "../api/types";
import { t } from "../text/t";
import { me } from "./session";

const slowTurnSeconds = 600;

export const guestRisk = t("guest.risk");

/** Whether the viewer plays as a guest in a game that will outlast this visit. */
export function isGuestInSlowGame({ my_seat, turn_seconds, result, status }: Game): boolean {
  const isOver = result !== null || status === "cancelled";
  return (
    me.value?.kind === "guest" &&
    my_seat !== null &&
    (turn_seconds || Infinity) >= slowTurnSeconds &&
    !isOver
  );
}
