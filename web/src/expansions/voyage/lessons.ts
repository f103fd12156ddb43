import type { Course, Lesson, LessonParts } from "../../game/commands/lesson";
import { t } from "../../text/t";
import { berth, natives } from "./lessonGame";
import { drafted, rigOf, type Ship, shipAfloat } from "./ship";
import { fireTool, sailTool, type Voyage } from "./voyage";

const topics = {
  sail: t("voyage.lesson.topic.sail"),
  fire: t("voyage.lesson.topic.fire"),
  rig: t("voyage.lesson.topic.rig"),
  story: t("voyage.lesson.topic.story"),
  signals: t("voyage.lesson.topic.signals"),
};

function nextButton({ draft }: LessonParts): string {
  return draft.totals.value.groups.size > 0 ? "ready" : "suggest";
}

function firstTurn(voyage: Voyage, parts: LessonParts, ship: Ship): Lesson {
  const [tool, open] = [parts.ui.tool.value, voyage.open.value];
  const isAtHelm = tool === sailTool || tool === fireTool;
  const takeUp = { text: t("voyage.lesson.helm"), at: ship.hex, press: "helm" };
  if (!drafted(parts, "sail"))
    return {
      topic: "sail",
      ...(tool === sailTool ? { text: t("voyage.lesson.sail"), at: berth } : takeUp),
    };
  if (!drafted(parts, "fire")) {
    if (tool === fireTool) return { topic: "fire", text: t("voyage.lesson.aim"), at: natives };
    return {
      topic: "fire",
      ...(isAtHelm ? { text: t("voyage.lesson.fire"), press: "fire cannon" } : takeUp),
    };
  }
  if (!rigOf(parts, ship).stations.includes("galley")) {
    if (open) return { topic: "rig", text: t("voyage.lesson.galley"), press: "man galley" };
    return {
      topic: "rig",
      ...(isAtHelm ? { text: t("voyage.lesson.aboard"), press: "ship" } : takeUp),
    };
  }
  if (open) return { topic: "rig", text: t("voyage.lesson.close") };
  if (isAtHelm) return { topic: "rig", text: t("voyage.lesson.done"), press: "deselect" };
  return { topic: "rig", text: t("voyage.lesson.ready"), press: nextButton(parts) };
}

function laterTurn(voyage: Voyage, parts: LessonParts, ship?: Ship): Lesson {
  if (!ship?.dialogue || ship.log.some(({ choice }) => choice))
    return { topic: "signals", text: t("voyage.lesson.last"), press: nextButton(parts) };
  if (drafted(parts, "choose"))
    return { topic: "story", text: t("voyage.lesson.answered"), press: nextButton(parts) };
  if (voyage.open.value) return { topic: "story", text: t("voyage.lesson.choose") };
  return { topic: "story", text: t("voyage.lesson.story"), press: "story" };
}

export function courseFor(voyage: Voyage): Course {
  return {
    topics,
    lessonFor(parts) {
      const ship = shipAfloat(parts);
      return ship && parts.position.value.turn === 1
        ? firstTurn(voyage, parts, ship)
        : laterTurn(voyage, parts, ship);
    },
  };
}
