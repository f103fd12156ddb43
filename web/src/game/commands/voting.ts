import { GameApi } from "../../api/games";
import { http } from "../../api/http";
import { Refusal } from "../../api/refusal";
import type { Schemas } from "../../api/types";
import { ask } from "../../base/question";
import { askToTakeOver } from "../../lobby/takeOver";
import { ensureUser } from "../../session/session";
import { hasWar } from "../../site/expansionOffers";
import { duration } from "../../text/format";
import { t } from "../../text/t";
import { isOver } from "../model/game";
import { playerAt } from "../model/naming";
import { defineCommand } from "./command";
import { goToGame } from "./goToGame";
import { unlessInGame } from "./guards";
import { numberParam, optional, wordParam } from "./params";
import type { Parts } from "./parts";

/** Casts a vote, and shows what came of it. */
function vote(
  { api, live }: Parts<"api" | "live">,
  on: "pause" | "resume" | "end",
  body: { agree: boolean; seconds?: number },
): Promise<void> {
  return live.after(http.PUT(`/games/{id}/votes/${on}`, { params: api.params, body }));
}

const pauseLengths = [600, 3600, 86_400, 604_800];

export const votePause = defineCommand<[minutes?: number], "api" | "game" | "live" | "setup">({
  name: "votepause",
  help: t("commands.votePause.help"),
  params: [optional(numberParam("MINUTES", 1))],
  showsToast: true,
  whyNot: (parts) =>
    unlessInGame(parts) ??
    (parts.game.value.arranged?.tournament && t("commands.votePause.tournament")) ??
    (parts.game.value.pause ? t("commands.votePause.paused") : undefined),
  async run(parts, minutes) {
    if (minutes === undefined && playerAt(parts.game.value, parts.setup.seat)?.pause_seconds) {
      await vote(parts, "pause", { agree: false });
      return t("commands.votePause.withdrawn");
    }
    const rule = t("commands.votePause.rule");
    const choice = minutes
      ? ""
      : await ask(t("commands.votePause.question"), [rule], pauseLengths.map(duration).reverse());
    const seconds = minutes ? minutes * 60 : pauseLengths.find((one) => duration(one) === choice);
    if (!seconds) return undefined;
    await vote(parts, "pause", { agree: true, seconds });
    return t("commands.votePause.done", { duration: duration(seconds) });
  },
});

export const voteResume = defineCommand<[], "api" | "game" | "live" | "setup">({
  name: "voteresume",
  help: t("commands.voteResume.help"),
  whyNot: (parts) =>
    unlessInGame(parts) ??
    (parts.game.value.pause?.cause === "vote" ? undefined : t("commands.voteResume.notPaused")),
  async run(parts) {
    const agree = !playerAt(parts.game.value, parts.setup.seat)?.resume;
    await vote(parts, "resume", { agree });
    return agree ? t("commands.voteResume.done") : t("commands.voteResume.withdrawn");
  },
});

export const voteEnd = defineCommand<[], "api" | "game" | "live">({
  name: "voteend",
  help: t("commands.voteEnd.help"),
  showsToast: true,
  whyNot: unlessInGame,
  async run(parts) {
    const agree = !parts.game.value.mine?.end;
    const [question, rule] = hasWar(parts.game.value.rules)
      ? [t("commands.voteEnd.question"), t("commands.voteEnd.rule")]
      : [t("commands.voteEnd.questionWithoutWar"), t("commands.voteEnd.ruleWithoutWar")];
    if (agree && !(await ask(question, [rule], [t("commands.voteEnd.button")]))) return undefined;
    await vote(parts, "end", { agree });
    return agree ? t("commands.voteEnd.done") : t("commands.voteEnd.withdrawn");
  },
});

export const onMiss = defineCommand<[what: Schemas["OnMiss"] | "account"], "api" | "live">({
  name: "onmiss",
  help: t("commands.onMiss.help"),
  params: [wordParam("WHAT", () => ["nothing", "defend", "plans", "bot", "account"])],
  whyNot: unlessInGame,
  async run({ api, live }, what) {
    const body = { on_miss: what === "account" ? null : what };
    await live.after(http.PUT("/games/{id}/on-miss", { params: api.params, body }));
    return t("commands.onMiss.done");
  },
});

export const comeBack = defineCommand<[], "api" | "live">({
  name: "return",
  help: t("commands.return.help"),
  showsToast: true,
  whyNot: ({ game, setup }) =>
    playerAt(game.value, setup.seat)?.stand_in ? undefined : t("commands.return.noStandIn"),
  async run({ api, live }) {
    await live.after(api.act("return"));
    return t("commands.return.done");
  },
});

export const claim = defineCommand<[seat: number], "api" | "game" | "live">({
  name: "claim",
  help: t("commands.claim.help"),
  params: [numberParam("SEAT", 1)],
  showsToast: true,
  whyNot({ game, setup }) {
    if (isOver(game.value)) return t("commands.guard.gameOver");
    return setup.seat === null ? undefined : t("commands.claim.seated");
  },
  async run(parts, seat) {
    const player = playerAt(parts.game.value, seat);
    if (!player?.stand_in) {
      throw new Refusal(t("commands.claim.notVacant"));
    }
    if (!(await askToTakeOver(player))) return undefined;
    await ensureUser();
    await parts.live.after(parts.api.claim(seat));
    return t("commands.claim.done", { seat });
  },
});

export const rematch = defineCommand<[], "api">({
  name: "rematch",
  help: t("commands.rematch.help"),
  whyNot({ game, setup }) {
    if (setup.seat === null) return t("commands.rematch.notPlayer");
    return game.value.result ? undefined : t("commands.guard.notOver");
  },
  async run({ api }) {
    const next = await api.act("rematch");
    if (playerAt(next, next.my_seat)?.invited) await new GameApi(next.id).join();
    goToGame(next.id);
    return undefined;
  },
});
