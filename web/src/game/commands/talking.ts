import { Refusal } from "../../api/refusal";
import type { Hex } from "../../board/grid";
import {
  type Audience,
  type SignalCode,
  sendMessage,
  sendSignal,
  signalCodes,
} from "../../talk/api";
import { t } from "../../text/t";
import { placeName } from "../model/naming";
import { defineCommand } from "./command";
import { hexParam, optional, type Param, textParam, wordParam } from "./params";
import type { Parts } from "./parts";

function unlessSeated({ setup }: Parts<"setup">): string | undefined {
  return setup.seat === null ? t("commands.guard.talkNeedsSeat") : undefined;
}

const audienceParam: Param<Audience> = {
  name: "SEATS",
  choices: () => ["team"],
  read(words) {
    const word = words.shift()?.toLowerCase() ?? "";
    if (word === "team") return word;
    if (/^\d+(,\d+)*$/.test(word)) return word.split(",").map(Number);
    throw new Refusal(t("commands.tell.badSeats"));
  },
};

export const say = defineCommand<[text: string], "api">({
  name: "say",
  help: t("commands.say.help"),
  params: [textParam("TEXT")],
  whyNot: unlessSeated,
  async run({ api }, text) {
    await sendMessage({ game: api.id }, text, { to: "all" });
    return t("commands.say.done");
  },
});

export const tell = defineCommand<[to: Audience, text: string], "api">({
  name: "tell",
  help: t("commands.tell.help"),
  params: [audienceParam, textParam("TEXT")],
  whyNot: unlessSeated,
  async run({ api }, to, text) {
    await sendMessage({ game: api.id }, text, { to });
    return to === "team" ? t("commands.tell.doneToTeam") : t("commands.tell.done");
  },
});

export const signal = defineCommand<[code: string, hex: Hex, letters?: string], "api" | "setup">({
  name: "signal",
  help: t("commands.signal.help"),
  params: [
    wordParam("CODE", () => signalCodes.map((code) => code.toLowerCase())),
    hexParam(),
    optional(textParam("LETTERS")),
  ],
  whyNot: unlessSeated,
  async run({ api, setup: { hexMap } }, word, hex, letters = "") {
    const code = word.toUpperCase() as SignalCode;
    const sent = { code, hex: hexMap.grid.coord(hex), text: letters.toUpperCase() };
    await sendSignal(api.id, sent, { to: "all" });
    return t("commands.signal.done", { code, place: placeName(hexMap, hex) });
  },
});
