import { groupBy } from "../../base/groupBy";
import { capitalised, joinSentences, joinWithCommas } from "../../text/format";
import { t } from "../../text/t";
import type { Card, CardEffect } from "./content";

export const tagNames = {
  self: t("cards.tag.self"),
  close: t("cards.tag.close"),
  range: t("cards.tag.range"),
  ball: t("cards.tag.ball"),
  zone: t("cards.tag.zone"),
  aura: t("cards.tag.aura"),
  ray: t("cards.tag.ray"),
  fire: t("cards.tag.fire"),
  water: t("cards.tag.water"),
  wind: t("cards.tag.wind"),
  earth: t("cards.tag.earth"),
  vision: t("cards.tag.vision"),
  void: t("cards.tag.void"),
  physical: t("cards.tag.physical"),
  good: t("cards.tag.good"),
  neutral: t("cards.tag.neutral"),
  evil: t("cards.tag.evil"),
  strike: t("cards.tag.strike"),
  aim: t("cards.tag.aim"),
  cover: t("cards.tag.cover"),
  toll: t("cards.tag.toll"),
  ward: t("cards.tag.ward"),
  dispel: t("cards.tag.dispel"),
  landing: t("cards.tag.landing"),
  sight: t("cards.tag.sight"),
  instant: t("cards.tag.instant"),
  lasting: t("cards.tag.lasting"),
  trap: t("cards.tag.trap"),
  attack: t("cards.tag.attack"),
};

export type Tag = keyof typeof tagNames;

function timingOf({ trigger, turns = 1 }: CardEffect): Tag {
  return trigger ?? (turns > 1 ? "lasting" : "instant");
}

export function tagsOf({ reach, shape, element, alignment, effects }: Card): Tag[] {
  return [reach, shape, element, alignment, ...effects.flatMap((one) => [one.kind, timingOf(one)])];
}

function phraseOf({ kind, amount = 0, against, later }: CardEffect): string {
  const phrase = t("cards.text.effect", { kind, amount, element: against ?? "" });
  return later ? t("cards.text.later", { phrase, later }) : phrase;
}

/** As it is printed on the card. Effects with the same timing share a sentence. */
export function textOf(card: Card): string {
  const groups = groupBy(card.effects, ({ trigger, turns = 1 }) => `${trigger} ${turns}`);
  return joinSentences(
    [...groups.values()].map((effects) =>
      capitalised(
        t("cards.text.timing", {
          effects: joinWithCommas(effects.map(phraseOf)),
          timing: effects[0] ? timingOf(effects[0]) : "",
          turns: effects[0]?.turns ?? 1,
        }),
      ),
    ),
  );
}

/** What the words on the card mean. */
export function meaningOf(card: Card): string {
  const meanings = card.effects.map(({ kind, amount = 0 }) =>
    t("cards.text.meaning", { kind, amount }),
  );
  const waits = card.effects.some(({ trigger }) => trigger === "trap");
  return joinSentences([waits && t("cards.text.trapMeaning"), ...meanings]);
}
