import type { Game, View } from "../../api/types";
import type { SeatName } from "../../board/regionNames";
import { type ColourOf, distinctSeats } from "../../board/seatColours";
import { locale } from "../../generated/messages";
import { t } from "../../text/t";
import { isTeammate, playerAt } from "../model/naming";

/** Those in first place, unless rivals share it. Under fog nobody is known to lead. */
export function leadersOf(game: Game, { standings }: Pick<View, "standings">): number[] {
  const first = standings.filter(({ place }) => place === 1).map(({ seat }) => seat);
  const isTeam = game.rules.teams.some((team) => first.every((seat) => team.includes(seat)));
  return first.length === 1 || isTeam ? first : [];
}

/** In a crowd, the viewer's neighbours and teammates stand out from the rest. */
export function seatNamer(
  game: Game,
  colourOf: ColourOf,
  leaders: readonly number[],
  neighbours?: ReadonlySet<number>,
): (seat: number) => SeatName {
  const isCrowd = game.seats > distinctSeats;
  return (seat) => {
    const { name = "", character } = playerAt(game, seat) ?? {};
    const isOwn = seat === game.my_seat;
    const isNear = !isCrowd || neighbours?.has(seat) || isTeammate(game, seat);
    // The computer's players go by their first names.
    const short = isOwn ? t("common.you") : character ? (name.split(" ")[0] ?? name) : name;
    return {
      text: short.toLocaleUpperCase(locale),
      colour: colourOf(seat),
      rank: isOwn ? "own" : isNear ? "near" : "far",
      leads: leaders.includes(seat),
    };
  };
}
