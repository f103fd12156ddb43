import { someone } from "../../account/session";
import { Refusal, request } from "../../api/http";
import type { Game, Schemas } from "../../api/types";
import { askToTakeOver } from "../../lobby/takeOver";
import { ask } from "../../ui/Dialog";
import { duration } from "../../ui/words";
import { playerAt } from "../naming";
import { isOver, type Table } from "../table";
import { defineCommand, numberParam, optional, unlessInGame, wordParam } from "./command";

/** Asks something of the game, and shows what came of it. */
function change({ api, live }: Table, method: string, path: string, body?: object): Promise<void> {
  return live.after(request(method, `${api.path}/${path}`, { body }));
}

const pauseLengths = [600, 3600, 86_400, 604_800];

export const votePause = defineCommand<[minutes?: number]>({
  name: "votepause",
  help: "Vote to pause the game for some minutes, or take your vote back.",
  params: [optional(numberParam("MINUTES", 1))],
  loud: true,
  whyNot: (table) =>
    unlessInGame(table) ?? (table.game.value.pause ? "The game is paused already." : undefined),
  async run(table, minutes) {
    if (minutes === undefined && playerAt(table.game.value, table.world.seat)?.pause_seconds) {
      await change(table, "PUT", "votes/pause", { agree: false });
      return "You no longer vote to pause.";
    }
    const rule =
      "The game pauses when all who are present agree, for the shortest time that any asked.";
    const choice = minutes
      ? ""
      : await ask("Pause for how long?", [rule], pauseLengths.map(duration).reverse());
    const seconds = minutes ? minutes * 60 : pauseLengths.find((one) => duration(one) === choice);
    if (!seconds) return undefined;
    await change(table, "PUT", "votes/pause", { agree: true, seconds });
    return `You vote to pause for ${duration(seconds)}.`;
  },
});

export const voteResume = defineCommand({
  name: "voteresume",
  help: "Vote to end a voted pause early, or take your vote back.",
  whyNot: (table) =>
    unlessInGame(table) ??
    (table.game.value.pause?.cause === "vote" ? undefined : "No voted pause is on."),
  async run(table) {
    const agree = !playerAt(table.game.value, table.world.seat)?.resume;
    await change(table, "PUT", "votes/resume", { agree });
    return agree ? "You vote to resume." : "You no longer vote to resume.";
  },
});

export const voteEnd = defineCommand({
  name: "voteend",
  help: "Vote in secret to end the game on the standings, or take your vote back.",
  loud: true,
  whyNot: unlessInGame,
  async run(table) {
    const agree = !table.game.value.mine?.end;
    const rule =
      "Nobody sees your vote. Once all who are present agree, the game ends, and the leader wins.";
    if (agree && !(await ask("End on the standings?", [rule], ["Vote to end"]))) return undefined;
    await change(table, "PUT", "votes/end", { agree });
    return agree ? "You vote, in secret, to end the game." : "You no longer vote to end the game.";
  },
});

export const onMiss = defineCommand<[what: Schemas["OnMiss"] | "account"]>({
  name: "onmiss",
  help: "Choose what happens when you miss a turn of this game.",
  params: [wordParam("WHAT", ["nothing", "defend", "bot", "account"])],
  whyNot: unlessInGame,
  async run(table, what) {
    await change(table, "PUT", "on-miss", { on_miss: what === "account" ? null : what });
    return "Your choice for missed turns is saved.";
  },
});

export const comeBack = defineCommand({
  name: "return",
  help: "Take your seat back from the computer.",
  loud: true,
  whyNot: ({ game, world }) =>
    playerAt(game.value, world.seat)?.stand_in ? undefined : "Nobody stands in for you.",
  async run(table) {
    await change(table, "POST", "return");
    return "The seat is yours again.";
  },
});

export const claim = defineCommand<[seat: number]>({
  name: "claim",
  help: "Take over, as a substitute, a seat for which the computer stands in.",
  params: [numberParam("SEAT", 1)],
  loud: true,
  whyNot({ game, world }) {
    if (isOver(game.value)) return "The game is over.";
    return world.seat === null ? undefined : "You have a seat in this game.";
  },
  async run(table, seat) {
    const player = playerAt(table.game.value, seat);
    if (!player?.stand_in) {
      throw new Refusal("Only a seat for which the computer stands in can be taken.");
    }
    if (!(await askToTakeOver(player))) return undefined;
    await someone();
    await change(table, "POST", `players/${seat}/claim`);
    return `Seat ${seat} is yours.`;
  },
});

export const rematch = defineCommand({
  name: "rematch",
  help: "Challenge the same players on the same map, or accept their challenge.",
  whyNot({ game, world }) {
    if (world.seat === null) return "Only its players can ask for a rematch.";
    return game.value.result ? undefined : "The game is not over.";
  },
  async run({ api }) {
    const next = await request<Game>("POST", `${api.path}/rematch`);
    if (playerAt(next, next.my_seat)?.invited) await request("POST", `/games/${next.id}/players`);
    history.pushState(null, "", `/games/${next.id}`);
    dispatchEvent(new PopStateEvent("popstate")); // The router follows the address on this.
    return undefined;
  },
});
