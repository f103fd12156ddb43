import type { Game, Player } from "../api/types";
import { hasWar, offersIn } from "../site/expansionOffers";
import { duration, formatList } from "../text/format";
import { t } from "../text/t";

export function ownPlayer({ players, my_seat }: Game): Player | undefined {
  return players.find(({ seat }) => seat === my_seat);
}

function progressOf({ status, turn, creator }: Game): string | false {
  // A finished game's turn is that of its final position, which nobody played.
  if (status === "finished") return t("common.turns", { count: turn - 1 });
  if (turn > 0) return t("common.turn", { turn });
  return creator.id !== null && t("gameList.creator", { name: creator.name });
}

export function paceOf({ turn_seconds }: Game): string {
  if (turn_seconds === 0) return t("gameList.noDeadline");
  return t("gameList.turnTime", { duration: duration(turn_seconds) });
}

/** What sets a game apart, in a few words each. */
export function traitsOf(game: Game): string[] {
  const { fog, teams } = game.rules;
  return [
    progressOf(game),
    paceOf(game),
    hasWar(game.rules) && `${game.map.width} × ${game.map.height}`,
    ...offersIn(game.rules).map(({ title }) => title),
    game.rules.cards?.decks === "owned" && t("gameList.ownedDecks"),
    Boolean(game.rules.economy?.most_gold) && t("gameList.goldIntoCash"),
    Boolean(game.stakes) && t("gameList.stakes"),
    fog && (hasKnownStart(game) ? t("gameList.fogKnownStart") : t("gameList.fog")),
    teams.length > 0 && t("gameList.teams", { count: teams.length }),
    game.anonymous && t("gameList.anonymous"),
    game.private && t("gameList.private"),
    game.rated && t("gameList.rated"),
  ].filter((trait) => trait !== false);
}

const unratedCauses = {
  one_party: t("unrated.oneParty"),
  known_start: t("unrated.knownStart"),
  unplayed: t("unrated.unplayed"),
};

/** Why a game that was to be rated is not. */
export function whyUnrated({ unrated_cause }: Game): string | undefined {
  return unrated_cause ? unratedCauses[unrated_cause] : undefined;
}

export function hasKnownStart({ rules, map }: Game): boolean {
  return rules.fog && map.supplied;
}

function endingOf({ winners, players, my_seat, result, rules, quest }: Game): string {
  if (quest) return t("outcome.quest", { won: quest.won });
  if (!hasWar(rules)) return t("outcome.keep", { reason: result?.reason ?? "" });
  if (result?.reason === "draw") return t("outcome.draw");
  if (my_seat !== null && winners.includes(my_seat)) return t("gameList.youWon");
  const names = players.filter(({ seat }) => winners.includes(seat)).map(({ name }) => name);
  if (names.length === 0) return t("gameList.nobodyWon");
  if (names.length > 3) return t("gameList.manyWon", { count: names.length });
  return t("gameList.namedWon", { names: formatList(names) });
}

/** The viewer. A quest is won by its goal, which need not be to come first. */
export function hasWon({ quest, winners, my_seat }: Game): boolean {
  return my_seat !== null && (quest ? quest.won : winners.includes(my_seat));
}

type State = [tone: "" | "good" | "warn" | "bad" | "quiet", words: string];

function stateInPlay(game: Game, own: Player): State {
  if (own.out || own.resigned) return ["quiet", t("status.out")];
  if (own.stand_in) return ["bad", t("gameList.standIn")];
  if (game.status === "paused") return ["quiet", t("gameList.paused")];
  if (own.ready) return ["good", t("status.ready")];
  return game.mine?.saved ? ["good", t("status.saved")] : ["warn", t("gameList.needsOrders")];
}

/** How a game stands for the viewer. */
export function stateOf(game: Game): State {
  const own = ownPlayer(game);
  switch (game.status) {
    case "open": {
      if (own?.invited) return ["warn", t("gameList.challenge")];
      if (own && game.roll_call_ends && !own.present) return ["warn", t("gameList.rollCall")];
      const taken = game.players.filter(({ invited }) => !invited).length;
      return ["", t("gameList.seatsTaken", { taken, seats: game.seats })];
    }
    case "cancelled":
      return ["quiet", t("status.cancelled")];
    case "finished":
      return [hasWon(game) ? "good" : "quiet", endingOf(game)];
    default:
      if (own) return stateInPlay(game, own);
      return [
        "quiet",
        game.status === "paused"
          ? t("gameList.paused")
          : t("gameList.players", { seats: game.seats }),
      ];
  }
}
