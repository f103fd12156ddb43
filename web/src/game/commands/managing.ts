import { ask } from "../../base/question";
import { hasWar } from "../../site/expansionOffers";
import { t } from "../../text/t";
import { isOver } from "../model/game";
import { playerAt } from "../model/naming";
import { drawOutlook } from "../model/outcome";
import { defineCommand } from "./command";
import { unlessInGame } from "./guards";
import type { Parts } from "./parts";

function unlessManager({ game }: Parts<"game">): string | undefined {
  if (isOver(game.value)) return t("commands.guard.gameOver");
  if (game.value.may_manage) return undefined;
  return t("commands.guard.notManager");
}

export const pause = defineCommand<[], "api" | "live">({
  name: "pause",
  help: t("commands.pause.help"),
  whyNot: unlessManager,
  async run({ live, api }) {
    await live.after(api.act("pause"));
    return undefined;
  },
});

export const resume = defineCommand<[], "api" | "live">({
  name: "resume",
  help: t("commands.resume.help"),
  whyNot: unlessManager,
  async run({ live, api }) {
    await live.after(api.act("resume"));
    return undefined;
  },
});

export const resolve = defineCommand<[], "api" | "live" | "position">({
  name: "resolve",
  help: t("commands.resolve.help"),
  whyNot: unlessManager,
  async run({ live, api, position }) {
    await live.after(api.resolve(position.value.turn));
    return undefined;
  },
});

export const draw = defineCommand<[], "api" | "game" | "live" | "setup">({
  name: "draw",
  needsWar: true,
  help: t("commands.draw.help"),
  showsToast: true,
  whyNot: unlessInGame,
  async run({ live, api, game, setup }) {
    const agree = !playerAt(game.value, setup.seat)?.draw;
    await live.after(api.draw(agree));
    if (game.value.result) return undefined;
    return agree ? drawOutlook(game.value) : t("commands.draw.withdrawn");
  },
});

export const resign = defineCommand<[], "api" | "live" | "setup">({
  name: "resign",
  help: t("commands.resign.help"),
  showsToast: true,
  whyNot: unlessInGame,
  async run({ live, api, setup }) {
    const cost = hasWar(setup.rules)
      ? t("commands.resign.warning")
      : t("commands.resign.warningWithoutWar");
    if (!(await ask(t("commands.resign.question"), [cost], [t("commands.resign.button")])))
      return undefined;
    await live.after(api.act("resign"));
    return t("commands.resign.done");
  },
});
