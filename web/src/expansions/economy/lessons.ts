import type { Course, Lesson, LessonParts } from "../../game/commands/lesson";
import { t } from "../../text/t";
import type { Empire, Page } from "./empire";
import { ownUnits, queueOf, settlementOn } from "./holdings";
import { post } from "./lessonGame";
import { drafted } from "./ownOrders";

const topics = {
  build: t("economy.lesson.topic.build"),
  people: t("economy.lesson.topic.people"),
  market: t("economy.lesson.topic.market"),
  fuel: t("economy.lesson.topic.fuel"),
  units: t("economy.lesson.topic.units"),
};

function nextButton({ draft }: LessonParts): string {
  return draft.totals.value.groups.size > 0 ? "ready" : "suggest";
}

function firstTurn(empire: Empire, parts: LessonParts): Lesson {
  const open = empire.open.value;
  const on = (page: Page, text: string, press?: string): Lesson => {
    if (open === undefined) return { topic: page, text: t("economy.lesson.open"), press: "empire" };
    return { topic: page, text, press: open === page ? press : `empire ${page}` };
  };
  if (queueOf(parts).length === 0) return on("build", t("economy.lesson.build"), "build cannon");
  if (drafted(parts, "focus").length === 0) return on("people", t("economy.lesson.people"));
  if (drafted(parts, "buy", "sell").length === 0) return on("market", t("economy.lesson.market"));
  if (open !== undefined) return { topic: "fuel", text: t("economy.lesson.close") };
  return { topic: "fuel", text: t("economy.lesson.fuel"), press: nextButton(parts) };
}

function laterTurn(empire: Empire, parts: LessonParts): Lesson {
  const [[unit], position] = [ownUnits(parts), parts.position.value];
  const press = nextButton(parts);
  if (!unit) return { topic: "fuel", text: t("economy.lesson.wait"), press };
  const hex = parts.setup.hexMap.grid.at(unit.hex);
  if (!settlementOn(position, hex) || drafted(parts, "march").length > 0)
    return { topic: "units", text: t("economy.lesson.last"), press };
  if (empire.picked(parts)) return { topic: "units", text: t("economy.lesson.march"), at: post };
  return { topic: "units", text: t("economy.lesson.pick"), at: unit.hex, press: `unit ${unit.id}` };
}

export function courseFor(empire: Empire): Course {
  return {
    topics,
    lessonFor: (parts) => (parts.position.value.turn === 1 ? firstTurn : laterTurn)(empire, parts),
  };
}
