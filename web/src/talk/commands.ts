import { Refusal } from "../api/http";
import {
  defineCommand,
  hexParam,
  optional,
  type Param,
  textParam,
  wordParam,
} from "../game/commands/command";
import { placeName } from "../game/naming";
import type { Table } from "../game/table";
import { type Audience, type SignalCode, sendMessage, sendSignal, signalCodes } from "./api";

function unlessSeated({ world }: Table): string | undefined {
  return world.seat === null ? "You are watching this game, and only its players talk." : undefined;
}

const audienceParam: Param<Audience> = {
  name: "SEATS",
  choices: ["team"],
  read(words) {
    const word = words.shift()?.toLowerCase() ?? "";
    if (word === "team") return word;
    if (/^\d+(,\d+)*$/.test(word)) return word.split(",").map(Number);
    throw new Refusal("SEATS is team, a seat's number, or several such as 2,5.");
  },
};

export const say = defineCommand({
  name: "say",
  help: "Say something to everyone.",
  params: [textParam("TEXT")],
  whyNot: unlessSeated,
  async run({ api }, text) {
    await sendMessage(api.id, text, { to: "all" });
    return "Said to everyone.";
  },
});

export const tell = defineCommand({
  name: "tell",
  help: "Say something to some seats, or to your team.",
  params: [audienceParam, textParam("TEXT")],
  whyNot: unlessSeated,
  async run({ api }, to, text) {
    await sendMessage(api.id, text, { to });
    return to === "team" ? "Said to your team." : "Said in private.";
  },
});

export const signal = defineCommand({
  name: "signal",
  help: "Light a beacon on a hex for everyone, with up to 14 letters.",
  params: [
    wordParam(
      "CODE",
      signalCodes.map((code) => code.toLowerCase()),
    ),
    hexParam(),
    optional(textParam("LETTERS")),
  ],
  whyNot: unlessSeated,
  async run({ api, world: { atlas } }, word, hex, letters = "") {
    const code = word.toUpperCase() as SignalCode;
    const sent = { code, hex: atlas.grid.coord(hex), text: letters.toUpperCase() };
    await sendSignal(api.id, sent, { to: "all" });
    return `${code} is lit at ${placeName(atlas, hex)}.`;
  },
});
