import type { Course, Lesson, LessonParts } from "../../game/commands/lesson";
import { t } from "../../text/t";
import { type Card, isTrap } from "./content";
import { approach, guardedTown } from "./lessonGame";
import { nameOf } from "./names";
import { draftedPlay, seenIn, type Table } from "./table";

const topics = {
  hand: t("cards.lesson.topic.hand"),
  place: t("cards.lesson.topic.place"),
  odds: t("cards.lesson.topic.odds"),
  trap: t("cards.lesson.topic.trap"),
  bluff: t("cards.lesson.topic.bluff"),
};

function shotsOf(card: Card): number {
  return isTrap(card) ? 0 : (card.effects.find(({ kind }) => kind === "strike")?.amount ?? 0);
}

function handOf(table: Table, { position }: LessonParts): Card[] {
  return seenIn(position.value).hand.map((id) => table.content.card(id));
}

function firstTurn(table: Table, parts: LessonParts): Lesson {
  const picked = table.picked(parts);
  if (picked) {
    const at = picked.reach === "self" ? approach : guardedTown;
    return { topic: "place", text: t("cards.lesson.place"), at };
  }
  if (!draftedPlay(parts)) {
    const id = handOf(table, parts).sort((a, b) => shotsOf(b) - shotsOf(a))[0]?.id ?? "";
    return {
      topic: "hand",
      text: t("cards.lesson.hand", { name: nameOf(id) }),
      press: `card ${id}`,
    };
  }
  if (parts.draft.totals.value.arriving(parts.setup.hexMap.grid.at(guardedTown)) === 0)
    return { topic: "odds", text: t("cards.lesson.attack"), at: guardedTown };
  return { topic: "odds", text: t("cards.lesson.ready"), press: "ready" };
}

function secondTurn(table: Table, parts: LessonParts, trap: Card): Lesson {
  if (table.picked(parts)) {
    const holdsTown = parts.position.value.owns(parts.setup.hexMap.grid.at(guardedTown));
    return {
      topic: "trap",
      text: t("cards.lesson.layTrap"),
      at: holdsTown ? guardedTown : approach,
    };
  }
  if (!draftedPlay(parts)) {
    const text = t("cards.lesson.pickTrap", { name: nameOf(trap.id) });
    return { topic: "trap", text, press: `card ${trap.id}` };
  }
  const press = parts.draft.orderSet.value.size > 1 ? "ready" : "suggest";
  return { topic: "trap", text: t("cards.lesson.afterTrap"), press };
}

export function courseFor(table: Table): Course {
  return {
    topics,
    lessonFor(parts) {
      const [{ turn }, trap] = [parts.position.value, handOf(table, parts).find(isTrap)];
      if (turn === 1) return firstTurn(table, parts);
      if (turn === 2 && trap) return secondTurn(table, parts, trap);
      const press = parts.draft.orderSet.value.size > 1 ? "ready" : "suggest";
      return { topic: "bluff", text: t("cards.lesson.bluff"), press };
    },
  };
}
