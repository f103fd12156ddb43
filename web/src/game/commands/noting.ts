import { Refusal } from "../../api/refusal";
import type { Hex } from "../../board/grid";
import { t } from "../../text/t";
import { placeName } from "../model/naming";
import { defineCommand } from "./command";
import { hexParam, optional, textParam } from "./params";
import type { Parts } from "./parts";

function unlessSeated({ setup }: Parts<"setup">): string | undefined {
  return setup.seat === null ? t("commands.guard.notesNeedSeat") : undefined;
}

export const pin = defineCommand<[hex?: Hex, label?: string], "noteStore" | "setup" | "ui">({
  name: "pin",
  help: t("commands.pin.help"),
  keys: ["p"],
  params: [optional(hexParam()), optional(textParam("LABEL"))],
  whyNot: unlessSeated,
  run({ ui, noteStore, setup }, chosen, label = "") {
    const hex = chosen ?? ui.selection.value?.hex ?? ui.cursor.value;
    if (hex === undefined) throw new Refusal(t("commands.pin.noHex"));
    if (label.length > 60) throw new Refusal(t("commands.pin.longLabel"));
    const { grid } = setup.hexMap;
    const pins = [...noteStore.notes.value.pins];
    const index = pins.findIndex((other) => grid.at(other.hex) === hex);
    if (index < 0 && pins.length >= 100) throw new Refusal(t("commands.pin.tooMany"));
    pins[index < 0 ? pins.length : index] = { hex: grid.coord(hex), label };
    noteStore.change({ pins });
    return index < 0 ? t("commands.pin.done", { place: placeName(setup.hexMap, hex) }) : undefined;
  },
});

export const unpin = defineCommand<[hex: Hex], "noteStore" | "setup">({
  name: "unpin",
  help: t("commands.unpin.help"),
  params: [hexParam()],
  whyNot: unlessSeated,
  run({ noteStore, setup }, hex) {
    const { pins } = noteStore.notes.value;
    const kept = pins.filter((other) => setup.hexMap.grid.at(other.hex) !== hex);
    if (kept.length === pins.length) throw new Refusal(t("commands.unpin.missing"));
    noteStore.change({ pins: kept });
    return t("commands.unpin.done");
  },
});

export const note = defineCommand<[text: string], "noteStore">({
  name: "note",
  help: t("commands.note.help"),
  params: [textParam("TEXT")],
  whyNot: unlessSeated,
  run({ noteStore }, line) {
    const text = [noteStore.notes.value.text, line].filter(Boolean).join("\n");
    if (text.length > 10_000) throw new Refusal(t("commands.note.full"));
    noteStore.change({ text });
    return t("commands.note.done");
  },
});
