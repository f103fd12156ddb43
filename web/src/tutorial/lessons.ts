import type { Coord, NewGame } from "../api/types";
import type { Table } from "../game/table";

const town: Coord = [4, 6];
const field: Coord = [5, 6];
const city: Coord = [5, 5];
const islet: Coord = [3, 8];
const pass: Coord = [6, 3];

function heldBy(owner: number, ...hexes: Coord[]) {
  return hexes.map((hex) => ({ hex, owner, armies: 0 }));
}

/** The rival's valley feeds too few to pay the toll of the pass, so it cannot upset a lesson. */
export const firstGame: NewGame = {
  name: "Your first game",
  seats: 2,
  bots: 1,
  skill: "easy",
  turn_seconds: 86_400,
  rules: { conquest_percent: 100 },
  map: {
    terrain: [
      "~~~~~~^^~",
      "~~~~~^T^~",
      "~~~~^^.^~",
      "~~~.^^C^~",
      "~~~T....~",
      "~~...C..~",
      "~~~.T..~~",
      "~~~~~~~~~",
      "~~~.~~~~~",
    ],
    holdings: [
      ...heldBy(1, town, [3, 6], [3, 5], [4, 5]),
      ...heldBy(2, [6, 1], [6, 2]),
      { hex: pass, owner: 0, armies: 4 },
    ],
  },
};

export interface Lesson {
  topic: string;
  text: string;
  /** The hex to ring. */
  at?: Coord;
  /** The button to ring, by its command. */
  press?: string;
}

export const topics = [
  "Deploy",
  "Move",
  "Toll",
  "Sea crossing",
  "Calamity",
  "Expand",
  "Battle",
  "Victory",
];

/** What the lessons ask about a hex. */
function look({ world, draft }: Table, place: Coord) {
  const [hex, ledger] = [world.atlas.grid.at(place), draft.ledger.value];
  const { position } = ledger;
  return {
    owned: position.owns(hex),
    starved: position.starved.has(hex),
    deployed: ledger.deployed(hex),
    sent: ledger.arriving(hex),
  };
}

function firstTurn(table: Table): Lesson {
  const { tool, selection } = table.desk;
  if (look(table, field).sent > 0) {
    const text =
      "Everyone's orders are played at once, when the countdown ends or all are ready. Press Ready.";
    return { topic: "Move", text, press: "ready" };
  }
  if (look(table, town).deployed < 3) {
    const text =
      "The red land is yours, and it brings reinforcements. Take the Add tool, then choose your town three times.";
    return {
      topic: "Deploy",
      text,
      at: town,
      press: tool.value === "add" ? undefined : "tool add",
    };
  }
  if (selection.value?.role === "source") {
    const text =
      "Armies can reach every lit hex: all of their block, and all next to it. Send them to the ringed field.";
    return { topic: "Move", text, at: field };
  }
  const text = "New armies can march at once. Take the Move tool, and choose your town.";
  return { topic: "Move", text, at: town, press: tool.value === "move" ? undefined : "tool move" };
}

function toll(table: Table): Lesson {
  if (look(table, city).sent > 3) {
    const text =
      "Four armies were found for you: three pay the toll, and one holds the city. Press Ready.";
    return { topic: "Toll", text, press: "ready" };
  }
  const text =
    "A city feeds 4 armies, but costs 3 to enter. You need not pick the armies yourself: just choose the city.";
  return { topic: "Toll", text, at: city };
}

function crossing(table: Table): Lesson {
  const { sent } = look(table, islet);
  if (sent === 0) {
    const text =
      "Armies cross the sea in straight lines, to any shore with no rival's armies on it. Choose the islet.";
    return { topic: "Sea crossing", text, at: islet };
  }
  if (sent < 3) {
    const text =
      "The islet feeds only one army. To see what happens to more, press + until 3 go there.";
    return { topic: "Calamity", text, at: islet, press: "more" };
  }
  const text =
    "You are warned before any such order. This once, press Ready and then Confirm anyway.";
  return { topic: "Calamity", text, press: "ready" };
}

function growth(table: Table): Lesson {
  if (table.draft.plan.value.size > 0) {
    return {
      topic: "Expand",
      text: "These are ordinary orders, which you can change or undo. Press Ready.",
      press: "ready",
    };
  }
  const calamity = look(table, islet).starved ? "All of them perished. " : "";
  const text = `${calamity}A block with more armies than supply loses them all, also when a rival cuts it in two. Now grow safely: press Expand.`;
  return { topic: "Expand", text, press: "expand" };
}

function battle(table: Table): Lesson {
  if (look(table, pass).sent > 0) {
    const text =
      "The chance that you see is exact. Try + and − to see it change, then press Ready.";
    return { topic: "Battle", text, press: "ready" };
  }
  const text =
    "Natives hold the city in the pass to your rival. Choose it, and enough armies to win are sent.";
  return { topic: "Battle", text, at: pass };
}

/** Read from the game itself, so that no reload, undo or detour can lose the place. */
export function lessonFor(table: Table): Lesson {
  const position = table.position.value;
  const held = position.blocks.reduce((sum, { size }) => sum + size, 0);
  const passIsShut = position.owner(table.world.atlas.grid.at(pass)) === 0;
  if (passIsShut) {
    if (held <= 4) return firstTurn(table);
    if (!look(table, city).owned) return toll(table);
    if (!look(table, islet).owned) return crossing(table);
    return held < 11 ? growth(table) : battle(table);
  }
  const text =
    "Report shows each battle, round by round. Now take the valley: Suggest drafts a whole turn, and Ready plays it.";
  return { topic: "Victory", text, press: table.draft.plan.value.size > 0 ? "ready" : "suggest" };
}
