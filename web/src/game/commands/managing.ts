import { ask } from "../../ui/Dialog";
import { drawOutlook, playerAt } from "../naming";
import { isOver, type Table } from "../table";
import { defineCommand, unlessInGame } from "./command";

function unlessManager({ game }: Table): string | undefined {
  if (isOver(game.value)) return "The game is over.";
  if (game.value.may_manage) return undefined;
  return "Only an admin can do this, or the creator of a game with nobody else in it.";
}

export const pause = defineCommand({
  name: "pause",
  help: "Stop the clock.",
  whyNot: unlessManager,
  async run({ live, api }) {
    await live.after(api.act("pause"));
    return undefined;
  },
});

export const resume = defineCommand({
  name: "resume",
  help: "Start the clock again.",
  whyNot: unlessManager,
  async run({ live, api }) {
    await live.after(api.act("resume"));
    return undefined;
  },
});

export const resolve = defineCommand({
  name: "resolve",
  help: "End the turn now, with the orders that are saved.",
  whyNot: unlessManager,
  async run({ live, api, position }) {
    await live.after(api.resolve(position.value.turn));
    return undefined;
  },
});

export const draw = defineCommand({
  name: "draw",
  help: "Agree to a draw in this turn, or take that back.",
  loud: true,
  whyNot: unlessInGame,
  async run({ live, api, game, world }) {
    const agree = !playerAt(game.value, world.seat)?.draw;
    await live.after(api.draw(agree));
    if (game.value.result) return undefined;
    return agree ? drawOutlook(game.value) : "You no longer agree to a draw.";
  },
});

export const resign = defineCommand({
  name: "resign",
  help: "Leave the game for good.",
  loud: true,
  whyNot: unlessInGame,
  async run({ live, api }) {
    const cost = "This is final. None of your orders are played, and your armies become natives.";
    if (!(await ask("Resign this game?", [cost], ["Resign"]))) return undefined;
    await live.after(api.act("resign"));
    return "You have resigned.";
  },
});
