import type { Game } from "../api/types";
import { duration, inWords } from "../ui/words";

/** What sets a game apart, in a few words each. */
export function traitsOf(game: Game): string[] {
  const { fog, teams } = game.rules;
  return [
    `${duration(game.turn_seconds)} a turn`,
    `${game.map.width} × ${game.map.height}`,
    fog && "fog",
    teams.length > 0 && `${teams.length} teams`,
  ].filter((trait) => trait !== false);
}

/** The terms that a player agrees to by joining. */
export function termsOf(game: Game): [term: string, words: string][] {
  const { conquest_percent, turn_limit, fog } = game.rules;
  const limit = turn_limit ? `, or the most after turn ${turn_limit}` : "";
  return [
    ["A turn", duration(game.turn_seconds)],
    ["To win", `${conquest_percent}% of the land (${game.hexes_to_win} hexes)${limit}`],
    ["Sight", fog ? "Fog hides what your land and scouts cannot see" : "The whole map"],
    ["Created by", game.creator.name],
  ];
}

export function endingOf({ winners, players, my_seat, result }: Game): string {
  if (result?.reason === "draw") return "A draw";
  if (my_seat !== null && winners.includes(my_seat)) return "You won";
  const names = players.filter(({ seat }) => winners.includes(seat)).map(({ name }) => name);
  if (names.length === 0) return "Nobody won";
  return `${names.length > 3 ? `${names.length} players` : inWords(names)} won`;
}

export function needsOrders({ status, players, my_seat }: Game): boolean {
  const mine = players.find(({ seat }) => seat === my_seat);
  return status === "running" && mine !== undefined && !(mine.ready || mine.out || mine.resigned);
}

/** Those that need orders come first, and among equals the nearest deadline. */
export function byUrgency(a: Game, b: Game): number {
  const due = ({ deadline }: Game): number => (deadline ? Date.parse(deadline) : Number.MAX_VALUE);
  return Number(needsOrders(b)) - Number(needsOrders(a)) || due(a) - due(b);
}
