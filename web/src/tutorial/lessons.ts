import type { Coord, NewGame } from "../api/types";
import type { Course, Lesson } from "../game/commands/lesson";
import type { Parts } from "../game/commands/parts";
import { joinSentences } from "../text/format";
import { t } from "../text/t";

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
  name: t("guide.gameName"),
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

const topics = {
  deploy: t("guide.topic.deploy"),
  move: t("guide.topic.move"),
  toll: t("guide.topic.toll"),
  crossing: t("guide.topic.crossing"),
  calamity: t("guide.topic.calamity"),
  expand: t("guide.topic.expand"),
  battle: t("guide.topic.battle"),
  victory: t("guide.topic.victory"),
};

/** What the lessons ask about a hex. */
function stateOfHex({ setup, draft }: Parts<"draft" | "setup">, place: Coord) {
  const [hex, totals] = [setup.hexMap.grid.at(place), draft.totals.value];
  const { position } = totals;
  return {
    owned: position.owns(hex),
    starved: position.starved.has(hex),
    deployed: totals.deployed(hex),
    sent: totals.arriving(hex),
  };
}

function firstTurn(parts: Parts<"draft" | "setup" | "ui">): Lesson {
  const { tool, selection } = parts.ui;
  if (stateOfHex(parts, field).sent > 0) {
    const text = t("guide.move.ready");
    return { topic: "move", text, press: "ready" };
  }
  if (stateOfHex(parts, town).deployed < 3) {
    const text = t("guide.deploy.add");
    return {
      topic: "deploy",
      text,
      at: town,
      press: tool.value === "add" ? undefined : "tool add",
    };
  }
  if (selection.value?.role === "source") {
    const text = t("guide.move.target");
    return { topic: "move", text, at: field };
  }
  const text = t("guide.move.source");
  return { topic: "move", text, at: town, press: tool.value === "move" ? undefined : "tool move" };
}

function toll(parts: Parts<"draft" | "setup">): Lesson {
  if (stateOfHex(parts, city).sent > 3) {
    const text = t("guide.toll.ready");
    return { topic: "toll", text, press: "ready" };
  }
  const text = t("guide.toll.target");
  return { topic: "toll", text, at: city };
}

function crossing(parts: Parts<"draft" | "setup">): Lesson {
  const { sent } = stateOfHex(parts, islet);
  if (sent === 0) {
    const text = t("guide.crossing.target");
    return { topic: "crossing", text, at: islet };
  }
  if (sent < 3) {
    const text = t("guide.calamity.overfill");
    return { topic: "calamity", text, at: islet, press: "more" };
  }
  const text = t("guide.calamity.ready");
  return { topic: "calamity", text, press: "ready" };
}

function growth(parts: Parts<"draft" | "setup">): Lesson {
  if (parts.draft.orderSet.value.size > 0) {
    return {
      topic: "expand",
      text: t("guide.expand.ready"),
      press: "ready",
    };
  }
  const text = joinSentences([
    stateOfHex(parts, islet).starved && t("guide.expand.afterCalamity"),
    t("guide.expand.press"),
  ]);
  return { topic: "expand", text, press: "expand" };
}

function battle(parts: Parts<"draft" | "setup">): Lesson {
  if (stateOfHex(parts, pass).sent > 0) {
    const text = t("guide.battle.ready");
    return { topic: "battle", text, press: "ready" };
  }
  const text = t("guide.battle.target");
  return { topic: "battle", text, at: pass };
}

function lessonFor(parts: Parts<"draft" | "position" | "setup" | "ui">): Lesson {
  const position = parts.position.value;
  const held = position.blocks.reduce((sum, { size }) => sum + size, 0);
  const passIsShut = position.owner(parts.setup.hexMap.grid.at(pass)) === 0;
  if (passIsShut) {
    if (held <= 4) return firstTurn(parts);
    if (!stateOfHex(parts, city).owned) return toll(parts);
    if (!stateOfHex(parts, islet).owned) return crossing(parts);
    return held < 11 ? growth(parts) : battle(parts);
  }
  const text = t("guide.victory.suggest");
  return {
    topic: "victory",
    text,
    press: parts.draft.orderSet.value.size > 0 ? "ready" : "suggest",
  };
}

export const classicCourse: Course = { topics, lessonFor };
