import { Refusal } from "../../api/http";
import type { Hex } from "../../board/grid";
import { tabsOf } from "../desk";
import { placeName } from "../naming";
import type { Table } from "../table";
import { defineCommand, hexParam, numberParam, optional } from "./command";

function unlessPast({ review }: Table): string | undefined {
  return review.lastTurn < 1 ? "No turn has been played yet." : undefined;
}

export const turn = defineCommand<[turn?: number]>({
  name: "turn",
  help: "Show the map as a turn left it, 0 being the start; the present unless you say.",
  params: [optional(numberParam("TURN"))],
  async run({ review, desk }, wanted = Infinity) {
    desk.selection.value = undefined;
    await review.goTo(wanted);
    return review.turn.value === undefined ? "The present." : `After turn ${review.turn.value}.`;
  },
});

export const replay = defineCommand<[from?: number]>({
  name: "replay",
  help: "Play the game out on the map from a turn on; the last turn unless you say.",
  keys: ["v"],
  params: [optional(numberParam("TURN", 1))],
  whyNot: unlessPast,
  async run({ review, desk }, from) {
    desk.selection.value = undefined;
    desk.sheetOpen.value = false;
    await review.replay(Math.min(from ?? Infinity, review.lastTurn), true);
    return undefined;
  },
});

export const skip = defineCommand({
  name: "skip",
  help: "Stop playing a turn out.",
  run({ review }) {
    review.skip();
    return undefined;
  },
});

export const caughtUp = defineCommand({
  name: "seen",
  help: "Put away the digest of the turns since your last visit.",
  run({ desk }) {
    desk.digestFrom.value = undefined;
    return undefined;
  },
});

export const intel = defineCommand<[turn: number, hex: Hex]>({
  name: "intel",
  help: "Lay a scout's snapshot over the map, or take it off.",
  params: [numberParam("TURN", 1), hexParam()],
  whyNot: (table) => (tabsOf(table).includes("intel") ? undefined : "You have no scouts."),
  async run({ api, desk, viewport, world }, turn, hex) {
    const shown = desk.snapshot.value;
    desk.snapshot.value = undefined;
    if (shown?.turn === turn && shown.hex === hex) return undefined;

    const { grid } = world.atlas;
    const sent = (await api.intel()).turns.find((one) => one.turn === turn);
    const snapshot = sent?.snapshots.find(({ to }) => grid.at(to) === hex);
    if (!snapshot) throw new Refusal(`No scout of yours went there in turn ${turn}.`);
    desk.snapshot.value = { turn, hex, sightings: snapshot.hexes };
    desk.sheetOpen.value = false;
    viewport.reveal(grid.centre(hex));
    return `Showing ${placeName(world.atlas, hex)} as turn ${turn} left it.`;
  },
});
