import type { Game, Player } from "../api/types";
import { duration, inWords, plural } from "../ui/words";

export function ownPlayer({ players, my_seat }: Game): Player | undefined {
  return players.find(({ seat }) => seat === my_seat);
}

function progressOf({ status, turn, creator }: Game): string | false {
  // A finished game's turn is that of its final position, which nobody played.
  if (status === "finished") return plural(turn - 1, "turn");
  if (turn > 0) return `Turn ${turn}`;
  return creator.id !== null && `By ${creator.name}`;
}

/** What sets a game apart, in a few words each. */
export function traitsOf(game: Game): string[] {
  const { fog, teams } = game.rules;
  return [
    progressOf(game),
    `${duration(game.turn_seconds)} a turn`,
    `${game.map.width} × ${game.map.height}`,
    fog && (hasKnownStart(game) ? "fog, start known to the creator" : "fog"),
    teams.length > 0 && (teams.length === 1 ? "1 team" : `${teams.length} teams`),
    game.anonymous && "anonymous",
    game.private && "private",
    game.rated && "rated",
  ].filter((trait) => trait !== false);
}

const unratedCauses = {
  one_party: "a player and their own bot accounts have more than one seat",
  known_start: "the creator plays, and knows the start",
  unplayed: "it ended before turn 3",
};

/** Why a game that was to be rated is not. */
export function whyUnrated({ unrated_cause }: Game): string | undefined {
  return unrated_cause ? unratedCauses[unrated_cause] : undefined;
}

export function hasKnownStart({ rules, map }: Game): boolean {
  return rules.fog && map.supplied;
}

function endingOf({ winners, players, my_seat, result }: Game): string {
  if (result?.reason === "draw") return "A draw";
  if (my_seat !== null && winners.includes(my_seat)) return "You won";
  const names = players.filter(({ seat }) => winners.includes(seat)).map(({ name }) => name);
  if (names.length === 0) return "Nobody won";
  return `${names.length > 3 ? `${names.length} players` : inWords(names)} won`;
}

type State = [tone: "" | "good" | "warn" | "bad" | "quiet", words: string];

function stateInPlay(game: Game, own: Player): State {
  if (own.out || own.resigned) return ["quiet", "You are out"];
  if (own.stand_in) return ["bad", "A bot stands in"];
  if (game.status === "paused") return ["quiet", "Paused"];
  if (own.ready) return ["good", "Ready"];
  return game.mine?.saved ? ["good", "Saved"] : ["warn", "Needs orders"];
}

/** How a game stands for the viewer. */
export function stateOf(game: Game): State {
  const own = ownPlayer(game);
  switch (game.status) {
    case "open": {
      if (own?.invited) return ["warn", "Challenges you"];
      if (own && game.roll_call_ends && !own.present) return ["warn", "Roll call"];
      const taken = game.players.filter(({ invited }) => !invited).length;
      return ["", `${taken} of ${game.seats} seats`];
    }
    case "cancelled":
      return ["quiet", "Cancelled"];
    case "finished":
      return [own && game.winners.includes(own.seat) ? "good" : "quiet", endingOf(game)];
    default:
      if (own) return stateInPlay(game, own);
      return ["quiet", game.status === "paused" ? "Paused" : `${game.seats} players`];
  }
}
