import type { Effect, Game, Player, Schemas } from "../../api/types";
import type { Hex } from "../../board/grid";
import type { HexMap } from "../../board/hexMap";
import { formatList, teamLetter } from "../../text/format";
import { t } from "../../text/t";
import type { Position } from "./position";

/** As the console reads it: "3,4". */
export function coordinates(hexMap: HexMap, hex: Hex): string {
  return hexMap.grid.coord(hex).join(",");
}

/** Such as "Ashford 3,4", or "3,4" for a hex with no name. */
export function placeName(hexMap: HexMap, hex: Hex): string {
  return [hexMap.name(hex), coordinates(hexMap, hex)].filter(Boolean).join(" ");
}

export function playerAt(game: Game, seat: number | null): Player | undefined {
  return game.players.find((player) => player.seat === seat);
}

export function seatName(game: Game, seat: number): string {
  if (seat === 0) return t("common.natives");
  return seat === game.my_seat
    ? t("common.you")
    : (playerAt(game, seat)?.name ?? t("common.seat", { seat }));
}

/** Such as "at Ann", or "to Ashford 3,4". */
export function pushName(game: Game, hexMap: HexMap, { to, rival }: Schemas["Push"]): string {
  if (rival) return t("plans.atRival", { name: seatName(game, rival) });
  return t("plans.atPlace", { place: placeName(hexMap, hexMap.grid.at(to)) });
}

/** A letter, or "" for a seat that plays alone. */
export function teamOf(game: Game, seat: number | null): string {
  const index = game.rules.teams.findIndex((team) => seat !== null && team.includes(seat));
  return index < 0 ? "" : teamLetter(index);
}

export function isTeammate(game: Game, seat: number): boolean {
  const team = teamOf(game, seat);
  return seat !== game.my_seat && team !== "" && team === teamOf(game, game.my_seat);
}

/** Such as "Town of Ashford". */
export function hexTitle(hexMap: HexMap, hex: Hex): string {
  return t("hex.title", { terrain: hexMap.terrain(hex), name: hexMap.name(hex) ?? "" });
}

/** A toll is told as part of the hex's own. */
function describeEffect(game: Game, { kind, seats, amount, chance, element = "" }: Effect): string {
  const names = formatList(seats.map((seat) => seatName(game, seat)));
  return t("hex.effect", { kind, amount, chance, element, names });
}

/** What is known of a hex, in a few phrases. */
export function hexFacts(game: Game, position: Position, hex: Hex): string[] {
  if (!position.setup.hexMap.isPassable(hex)) return [t("hex.impassable")];
  const [owner, armies] = [position.owner(hex), position.armies(hex)];
  const seen = position.remembered.get(hex);
  const facts: string[] = [];
  if (!position.sees(hex) && !seen) facts.push(t("hex.neverSeen"));
  else if (owner === 0) facts.push(armies > 0 ? t("hex.natives", { armies }) : t("hex.free"));
  else {
    const whose = owner === game.my_seat ? t("hex.yours") : seatName(game, owner);
    facts.push(
      isTeammate(game, owner) ? t("hex.teammate", { name: whose }) : whose,
      t("common.armies", { count: armies }),
    );
  }
  if (seen?.turn === position.turn) facts.push(t("hex.justSeen"));
  else if (seen) facts.push(t("hex.seenAgo", { turns: position.turn - seen.turn }));
  if (position.starved.has(hex)) facts.push(t("hex.starved"));
  if (position.toll(hex) > 0 && !position.owns(hex))
    facts.push(t("hex.toll", { toll: position.toll(hex) }));
  facts.push(t("hex.supply", { supply: position.supply(hex) }));
  const effects = position.effectsOn(hex).filter(({ kind }) => kind !== "toll");
  return [...facts, ...effects.map((effect) => describeEffect(game, effect))];
}
