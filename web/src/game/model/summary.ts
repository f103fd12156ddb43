import type { Battle, Game, Report } from "../../api/types";
import { joinSentences } from "../../text/format";
import { t } from "../../text/t";
import { seatName } from "./naming";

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

type Luck = "veryLucky" | "veryUnlucky" | "lucky" | "unlucky" | "expected";

/** How a side's result compares with what it could expect. */
export function luckOf({ left }: Side, prospect: { win: number; survivors: number }): Luck {
  const surprise = (left > 0 ? 1 : 0) - prospect.win;
  if (surprise > 0.75) return "veryLucky";
  if (surprise < -0.75) return "veryUnlucky";
  const beyond = left - prospect.survivors;
  const notable = Math.abs(beyond) > Math.max(1.5, prospect.survivors / 3);
  if (Math.abs(surprise) > 0.5 || notable) return beyond > 0 ? "lucky" : "unlucky";
  return "expected";
}

/** The part of a report that is about one seat; for an onlooker, all of it. */
export function concerning(report: Report, seat: number | null) {
  const all = seat === null;
  return {
    won: report.captures.filter((capture) => (all ? capture.seat > 0 : capture.seat === seat)),
    lost: report.captures.filter((capture) => capture.previous_owner === seat),
    battles: report.battles.filter((battle) => all || foughtBy(battle, seat)),
    strikes: report.strikes?.filter((strike) => all || strike.seat === seat) ?? [],
    calamities: report.calamities.filter((calamity) => all || calamity.seat === seat),
  };
}

type Counts = Record<"won" | "lost" | "battles", number>;

function changesForPlayer({ won, lost, battles }: Counts): string {
  // Each mix of the three is a whole sentence of its own.
  const kinds = [won > 0 && "W", lost > 0 && "L", battles > 0 && "B"].filter(Boolean).join("");
  return t("summary.player", { kinds, won, lost, battles });
}

function changesForOnlooker({ won, battles }: Counts): string {
  return t("summary.onlooker", { won, battles });
}

/** A turn in a sentence or two. */
export function summarise(game: Game, report: Report): string {
  const { won, lost, battles, strikes, calamities } = concerning(report, game.my_seat);
  const struck = strikes.reduce((sum, strike) => sum + strike.lost, 0);
  const perished = calamities.reduce((sum, calamity) => sum + calamity.lost, 0);
  const counts = { won: won.length, lost: lost.length, battles: battles.length };
  return joinSentences([
    game.my_seat === null ? changesForOnlooker(counts) : changesForPlayer(counts),
    struck > 0 && t("summary.struck", { count: struck }),
    perished > 0 && t("summary.starved", { count: perished }),
    ...report.out.map((seat) =>
      seat === game.my_seat
        ? t("summary.youAreOut")
        : t("summary.isOut", { name: seatName(game, seat) }),
    ),
  ]);
}
