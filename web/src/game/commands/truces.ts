import { Refusal } from "../../api/refusal";
import type { Truce } from "../../api/types";
import { ask } from "../../base/question";
import { t } from "../../text/t";
import { seatName } from "../model/naming";
import { describeTruce } from "../model/truceNews";
import { type Command, defineCommand } from "./command";
import { unlessInGame } from "./guards";
import { numberParam, optional } from "./params";
import type { Parts } from "./parts";

const usualLengths = [3, 5, 8];

function unlessMayTreat(parts: Parts<"game" | "playing" | "setup">): string | undefined {
  return parts.game.value.talk === "none" ? t("commands.truce.noTalk") : unlessInGame(parts);
}

async function askLength(name: string): Promise<number | undefined> {
  const choices = usualLengths.map((turns) => t("commands.truce.length", { turns }));
  const title = t("commands.truce.question", { name });
  return usualLengths[choices.indexOf((await ask(title, [t("truce.meaning")], choices)) ?? "")];
}

async function show(
  { game, truceStore }: Parts<"game" | "truceStore">,
  changed: Truce,
): Promise<string> {
  await truceStore.fetch();
  return changed.status === "withdrawn"
    ? t("commands.decline.withdrawn")
    : describeTruce(game.value, changed);
}

export const truce = defineCommand<[seat: number, turns?: number], "api" | "game" | "truceStore">({
  name: "truce",
  help: t("commands.truce.help"),
  params: [numberParam("SEAT", 1), optional(numberParam("TURNS", 1))],
  showsToast: true,
  whyNot: unlessMayTreat,
  async run(parts, seat, given) {
    const turns = given ?? (await askLength(seatName(parts.game.value, seat)));
    return turns ? show(parts, await parts.api.offerTruce({ seat, turns })) : undefined;
  },
});

function answering(name: string, help: string, agree: boolean): Command<[seat: number]> {
  return defineCommand<[seat: number], "api" | "game" | "truceStore">({
    name,
    help,
    params: [numberParam("SEAT", 1)],
    whyNot: unlessMayTreat,
    async run(parts, seat) {
      const offer = parts.truceStore.own.value.get(seat);
      if (offer?.status !== "offered") throw new Refusal(t("commands.accept.noOffer"));
      const { api } = parts;
      const isOwn = offer.to === seat && !agree;
      return show(
        parts,
        await (isOwn ? api.withdrawTruce(offer.id) : api.answerTruce(offer.id, agree)),
      );
    },
  });
}

export const accept = answering("accept", t("commands.accept.help"), true);
export const decline = answering("decline", t("commands.decline.help"), false);
