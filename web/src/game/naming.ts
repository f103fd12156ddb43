import type { Game, Player } from "../api/types";
import type { Atlas } from "../board/atlas";
import type { Hex } from "../board/grid";
import { inWords, plural, teamLetter } from "../ui/words";
import type { Position } from "./position";

/** As the console reads it: "3,4". */
export function coordinates(atlas: Atlas, hex: Hex): string {
  return atlas.grid.coord(hex).join(",");
}

/** Such as "Ashford 3,4", or "3,4" for a hex with no name. */
export function placeName(atlas: Atlas, hex: Hex): string {
  return [atlas.name(hex), coordinates(atlas, hex)].filter(Boolean).join(" ");
}

export function playerAt(game: Game, seat: number | null): Player | undefined {
  return game.players.find((player) => player.seat === seat);
}

export function seatName(game: Game, seat: number): string {
  if (seat === 0) return "Natives";
  return seat === game.my_seat ? "You" : (playerAt(game, seat)?.name ?? `Seat ${seat}`);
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

const terrainWords = {
  sea: "Sea",
  mountain: "Mountains",
  open: "Open land",
  town: "Town",
  city: "City",
};

/** Such as "Town of Ashford". */
export function hexTitle(atlas: Atlas, hex: Hex): string {
  const [kind, name] = [terrainWords[atlas.terrain(hex)], atlas.name(hex)];
  return name ? `${kind} of ${name}` : kind;
}

/** What is known of a hex, in a few phrases. */
export function hexFacts(game: Game, position: Position, hex: Hex): string[] {
  if (!position.world.atlas.isPassable(hex)) return ["Armies cannot stand here"];
  const [owner, armies] = [position.owner(hex), position.armies(hex)];
  const seen = position.remembered.get(hex);
  const facts: string[] = [];
  if (!position.sees(hex) && !seen) facts.push("Never seen");
  else if (owner === 0) facts.push(armies > 0 ? plural(armies, "native") : "Free");
  else {
    const whose = owner === game.my_seat ? "Yours" : seatName(game, owner);
    facts.push(isTeammate(game, owner) ? `${whose}, your teammate` : whose, plural(armies, "army"));
  }
  if (seen?.turn === position.turn) facts.push("just seen");
  else if (seen) facts.push(`seen ${plural(position.turn - seen.turn, "turn")} ago`);
  if (position.starved.has(hex)) facts.push("starved");
  if (position.toll(hex) > 0 && !position.owns(hex)) facts.push(`toll ${position.toll(hex)}`);
  return [...facts, `supply ${position.supply(hex)}`];
}

export function outcomeTitle(game: Game): string {
  if (game.result?.reason === "draw") return "A draw";
  if (game.winners.length === 0) return "Nobody wins";
  if (game.my_seat !== null && game.winners.includes(game.my_seat)) {
    return game.winners.some((seat) => isTeammate(game, seat)) ? "Your team wins" : "You win";
  }
  if (game.winners.length > 3) return `${game.winners.length} players win`;
  const names = inWords(game.winners.map((seat) => seatName(game, seat)));
  return `${names} ${game.winners.length === 1 ? "wins" : "win"}`;
}

export function outcomeReason({ result, rules, turn }: Game): string {
  const reasons = {
    last_standing: "no rival was left",
    conquest: `${rules.conquest_percent}% of the land was conquered`,
    turn_limit: "the turn limit was reached",
    stalemate: `nobody had gained ground for ${plural(rules.stalemate_turns, "turn")}`,
    draw: "all who were left agreed to stop",
    abandoned: "only the computer was left, and the standings decided",
    agreed: "all agreed to let the standings decide",
  };
  return result ? `After ${plural(turn - 1, "turn")}, ${reasons[result.reason]}.` : "";
}

/** For a player who agrees to a draw that has not come: what it waits for. */
export function drawOutlook({ players, anonymous }: Game): string {
  const lacking = players.filter(({ draw, out, resigned }) => !(draw || out || resigned));
  const computers = "never agrees while it is first in the standings";
  if (lacking.some(({ kind, stand_in }) => kind !== "computer" && !stand_in)) {
    const unseen = anonymous ? ` A seat that the computer plays ${computers}.` : "";
    return `You agree to a draw. It takes everyone, in this turn.${unseen}`;
  }
  const absent = players.filter(({ stand_in }) => stand_in).map(({ name }) => name);
  const who =
    absent.length > 0 ? `the computer, which stands in for ${inWords(absent)},` : "the computer";
  return `All who are present agree to a draw, but ${who} ${computers}.`;
}
