import type { Game, Report, Truce } from "../../api/types";
import { groupBy } from "../../base/groupBy";
import type { Hex } from "../../board/grid";
import { percent } from "../../text/format";
import { t } from "../../text/t";
import { seatName } from "./naming";
import type { Position } from "./position";
import { concerning, sidesOf } from "./summary";
import { describeTruce } from "./truceNews";

export interface Highlight {
  text: string;
  hex: Hex;
  tone: "good" | "bad" | "plain";
  /** Roughly in armies. */
  weight: number;
}

interface Turn {
  game: Game;
  /** Any, for the map and its supply. */
  position: Position;
  report: Report;
}

function richest({ position }: Turn, captures: Report["captures"]): Hex {
  const hexes = captures.map(({ hex }) => position.setup.hexMap.grid.at(hex));
  return hexes.reduce((best, hex) => (position.supply(hex) > position.supply(best) ? hex : best));
}

/** One for each pair of seats between which land changed hands. */
function ofLand(turn: Turn): Highlight[] {
  const { game, position, report } = turn;
  const { hexMap, seat: own } = position.setup;
  const taken = report.captures.filter(
    ({ seat, previous_owner }) =>
      seat > 0 && (own === null || seat === own || previous_owner === own),
  );
  return [...groupBy(taken, (one) => one.seat * 100 + one.previous_owner)].map(([pair, all]) => {
    const [taker, loser, hex] = [Math.floor(pair / 100), pair % 100, richest(turn, all)];
    const supply = all.reduce((sum, one) => sum + position.supply(hexMap.grid.at(one.hex)), 0);
    const what = t("highlight.land", {
      terrain: hexMap.terrain(hex),
      place: hexMap.name(hex) ?? "",
      count: all.length,
      more: all.length - 1,
    });
    const names = { what, taker: seatName(game, taker), loser: seatName(game, loser) };
    const who = taker === own ? "won" : loser === own ? "lost" : "others";
    return {
      text:
        loser === 0
          ? t("highlight.settled", { who, what, taker: names.taker })
          : t("highlight.taken", { who, ...names }),
      hex,
      tone: who === "won" ? "good" : who === "lost" ? "bad" : "plain",
      weight: supply * (loser === 0 ? 1 : 2),
    };
  });
}

/** The viewer's most telling battle: large, or against the odds. */
function ofBattles({ game, position, report }: Turn): Highlight[] {
  const { hexMap, seat } = position.setup;
  const all = concerning(report, seat).battles.flatMap((battle): Highlight[] => {
    const sides = sidesOf(battle);
    const [own, foe] = [
      sides.find((one) => one.seat === seat),
      sides.find((one) => one.seat !== seat),
    ];
    const chance = battle.prospects?.find((one) => one.seat === seat)?.win;
    if (!own || !foe || chance === undefined || !battle.hexes[0]) return [];
    const won = own.left > 0;
    const text = t("highlight.battle", {
      won,
      armies: own.armies,
      foes: foe.armies,
      name: seatName(game, foe.seat),
      chance: percent(chance),
    });
    const weight = (own.armies + foe.armies) * (0.4 + Math.abs(Number(won) - chance));
    return [{ text, hex: hexMap.grid.at(battle.hexes[0]), tone: won ? "good" : "bad", weight }];
  });
  return all.sort((a, b) => b.weight - a.weight).slice(0, 1);
}

function ofCalamities({ game, position, report }: Turn): Highlight[] {
  const { hexMap, seat: own } = position.setup;
  const near = position.neighbouringSeats();
  return report.calamities.map(({ seat, hex, lost }) => ({
    text: t("highlight.calamity", { isOwn: seat === own, name: seatName(game, seat), lost }),
    hex: hexMap.grid.at(hex),
    tone: seat === own ? "bad" : "plain",
    weight: lost * (seat === own ? 3 : own === null || near.has(seat) ? 0.7 : 0.1),
  }));
}

function ofDefeats(turn: Turn): Highlight[] {
  const { game, report } = turn;
  return report.out.flatMap((out): Highlight[] => {
    const last = report.captures.filter(({ previous_owner }) => previous_owner === out);
    if (last.length === 0) return [];
    const isOwn = out === game.my_seat;
    const isOwnDoing = last.some(({ seat }) => seat === game.my_seat);
    const text = isOwn ? t("summary.youAreOut") : t("summary.isOut", { name: seatName(game, out) });
    const tone = isOwn ? "bad" : isOwnDoing ? "good" : "plain";
    return [{ text, hex: richest(turn, last), tone, weight: tone === "plain" ? 8 : 2000 }];
  });
}

function ofBreaches({ game, position, report }: Turn, truces: Truce[]): Highlight[] {
  return truces.flatMap((truce): Highlight[] => {
    const [breach] = truce.breaches;
    if (truce.broken_in !== report.turn || !breach) return [];
    const isOwn = truce.from === game.my_seat || truce.to === game.my_seat;
    const hex = position.setup.hexMap.grid.at(breach.hex);
    const tone = isOwn ? "bad" : "plain";
    return [{ text: describeTruce(game, truce), hex, tone, weight: isOwn ? 1000 : 6 }];
  });
}

/** The three things in a turn that mattered most to the viewer. */
export function highlightsOf(turn: Turn, truces: Truce[]): Highlight[] {
  return [
    ofDefeats(turn),
    ofBreaches(turn, truces),
    ofCalamities(turn),
    ofLand(turn),
    ofBattles(turn),
  ]
    .flat()
    .sort((a, b) => b.weight - a.weight)
    .slice(0, 3);
}
