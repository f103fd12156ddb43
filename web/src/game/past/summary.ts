import type { Battle, Game, Report } from "../../api/types";
import { capitalised, inWords, plural } from "../../ui/words";
import { seatName } from "../naming";

export interface Side {
  seat: number;
  armies: number;
  left: number;
}

export function sidesOf({ rounds }: Battle): Side[] {
  return (rounds[0] ?? []).map(({ seat, armies }) => {
    const lost = rounds.flat().reduce((sum, side) => sum + (side.seat === seat ? side.lost : 0), 0);
    return { seat, armies, left: armies - lost };
  });
}

function foughtBy(battle: Battle, seat: number | null): boolean {
  return battle.rounds[0]?.some((side) => side.seat === seat) ?? false;
}

/** How a side's result compares with what it could expect. */
export function luckOf({ left }: Side, prospect: { win: number; survivors: number }): string {
  const surprise = (left > 0 ? 1 : 0) - prospect.win;
  if (surprise > 0.75) return "very lucky";
  if (surprise < -0.75) return "very unlucky";
  const beyond = left - prospect.survivors;
  const notable = Math.abs(beyond) > Math.max(1.5, prospect.survivors / 3);
  if (Math.abs(surprise) > 0.5 || notable) return beyond > 0 ? "lucky" : "unlucky";
  return "as expected";
}

/** The part of a report that is about one seat; for an onlooker, all of it. */
export function concerning(report: Report, seat: number | null) {
  const all = seat === null;
  return {
    won: report.captures.filter((capture) => (all ? capture.seat > 0 : capture.seat === seat)),
    lost: report.captures.filter((capture) => capture.previous_owner === seat),
    battles: report.battles.filter((battle) => all || foughtBy(battle, seat)),
    calamities: report.calamities.filter((calamity) => all || calamity.seat === seat),
  };
}

/** A turn in a sentence or two. */
export function summarise(game: Game, report: Report): string {
  const { won, lost, battles, calamities } = concerning(report, game.my_seat);
  const perished = calamities.reduce((sum, calamity) => sum + calamity.lost, 0);
  const playing = game.my_seat !== null;
  const parts = [
    won.length > 0 &&
      (playing ? `took ${plural(won.length, "hex")}` : `${plural(won.length, "hex")} taken`),
    lost.length > 0 && `lost ${won.length > 0 ? lost.length : plural(lost.length, "hex")}`,
    battles.length > 0 && `${playing ? "fought " : ""}${plural(battles.length, "battle")}`,
  ].filter((part) => part !== false);

  const quiet = playing ? "Your land is unchanged." : "No land changed hands.";
  return [
    parts.length > 0 ? capitalised(`${playing ? "you " : ""}${inWords(parts)}.`) : quiet,
    ...(perished > 0 ? [`${plural(perished, "army")} starved in a calamity.`] : []),
    ...report.out.map(
      (seat) => `${seatName(game, seat)} ${seat === game.my_seat ? "are" : "is"} out.`,
    ),
  ].join(" ");
}
