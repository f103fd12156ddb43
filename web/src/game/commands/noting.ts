import { Refusal } from "../../api/http";
import type { Hex } from "../../board/grid";
import { placeName } from "../naming";
import type { Table } from "../table";
import { defineCommand, hexParam, optional, textParam } from "./command";

function unlessSeated({ world }: Table): string | undefined {
  return world.seat === null ? "Only players keep notes and pins." : undefined;
}

export const pin = defineCommand<[hex?: Hex, label?: string]>({
  name: "pin",
  help: "Pin a hex, or change its pin's label; the selected hex unless you say.",
  keys: ["p"],
  params: [optional(hexParam()), optional(textParam("LABEL"))],
  whyNot: unlessSeated,
  run({ desk, notebook, world }, chosen, label = "") {
    const hex = chosen ?? desk.selection.value?.hex ?? desk.cursor.value;
    if (hex === undefined) throw new Refusal("Select a hex to pin.");
    if (label.length > 60) throw new Refusal("A label has at most 60 characters.");
    const { grid } = world.atlas;
    const pins = [...notebook.notes.value.pins];
    const index = pins.findIndex((other) => grid.at(other.hex) === hex);
    if (index < 0 && pins.length >= 100) throw new Refusal("You have 100 pins. Remove one first.");
    pins[index < 0 ? pins.length : index] = { hex: grid.coord(hex), label };
    notebook.change({ pins });
    return index < 0 ? `Pinned ${placeName(world.atlas, hex)}.` : undefined;
  },
});

export const unpin = defineCommand<[hex: Hex]>({
  name: "unpin",
  help: "Remove a hex's pin.",
  params: [hexParam()],
  whyNot: unlessSeated,
  run({ notebook, world }, hex) {
    const { pins } = notebook.notes.value;
    const kept = pins.filter((other) => world.atlas.grid.at(other.hex) !== hex);
    if (kept.length === pins.length) throw new Refusal("That hex has no pin of yours.");
    notebook.change({ pins: kept });
    return "The pin is gone.";
  },
});

export const note = defineCommand<[text: string]>({
  name: "note",
  help: "Add a line to your notes.",
  params: [textParam("TEXT")],
  whyNot: unlessSeated,
  run({ notebook }, line) {
    const text = [notebook.notes.value.text, line].filter(Boolean).join("\n");
    if (text.length > 10_000) throw new Refusal("Your notes are full. Remove some first.");
    notebook.change({ text });
    return "Noted.";
  },
});
