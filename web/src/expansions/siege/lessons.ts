import type { Coord } from "../../api/types";
import type { Course, Lesson, LessonParts } from "../../game/commands/lesson";
import { t } from "../../text/t";
import { builtAt, ordersOf } from "./field";
import { firstSite, secondSite, spellSite } from "./newGames";
import type { Siege } from "./siege";

const topics = {
  build: t("siege.lesson.topic.build"),
  forecast: t("siege.lesson.topic.forecast"),
  upgrade: t("siege.lesson.topic.upgrade"),
  spell: t("siege.lesson.topic.spell"),
  plan: t("siege.lesson.topic.plan"),
};

function isSelected({ ui, setup }: LessonParts, place: Coord): boolean {
  return ui.selection.value?.hex === setup.hexMap.grid.at(place);
}

function firstWave(siege: Siege, parts: LessonParts): Lesson {
  const towers = ordersOf(parts).filter(({ type }) => type === "tower").length;
  const [at, kind] = towers === 0 ? [firstSite, "arrow"] : [secondSite, "fire"];
  if (towers < 2 && isSelected(parts, at))
    return { topic: "build", text: t("siege.lesson.choose", { kind }), press: `tower ${kind}` };
  if (towers < 2)
    return {
      topic: "build",
      text: towers === 0 ? t("siege.lesson.site") : t("siege.lesson.secondSite"),
      at,
    };
  if (!siege.forecast.value)
    return { topic: "forecast", text: t("siege.lesson.forecast"), press: "forecast" };
  return { topic: "forecast", text: t("siege.lesson.ready"), press: "ready" };
}

function secondWave(parts: LessonParts): Lesson {
  const isBuilt = builtAt(parts, parts.setup.hexMap.grid.at(firstSite));
  if (!isBuilt || ordersOf(parts).length > 0)
    return { topic: "upgrade", text: t("siege.lesson.upgraded"), press: "ready" };
  if (isSelected(parts, firstSite))
    return { topic: "upgrade", text: t("siege.lesson.tree"), press: "tower rapid" };
  return { topic: "upgrade", text: t("siege.lesson.upgrade"), at: firstSite };
}

function thirdWave(parts: LessonParts): Lesson {
  if (ordersOf(parts).some(({ type }) => type === "cast"))
    return { topic: "spell", text: t("siege.lesson.cast"), press: "ready" };
  if (parts.ui.tool.value === "meteor")
    return { topic: "spell", text: t("siege.lesson.place"), at: spellSite };
  return { topic: "spell", text: t("siege.lesson.spell"), press: "cast meteor" };
}

export function courseFor(siege: Siege): Course {
  return {
    topics,
    lessonFor(parts) {
      const { turn } = parts.position.value;
      if (turn === 1) return firstWave(siege, parts);
      if (turn === 2) return secondWave(parts);
      return turn === 3 ? thirdWave(parts) : { topic: "plan", text: t("siege.lesson.last") };
    },
  };
}
