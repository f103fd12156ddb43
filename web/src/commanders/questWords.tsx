import type { ComponentChildren, JSX } from "preact";
import type { Schemas } from "../api/types";
import { type Looks, Portrait } from "../portraits/Portrait";
import { t } from "../text/t";
import "./commanders.css";

export type Quest = Schemas["Quest"];

function looks(words: string): Looks {
  const [skin = "", hair = "", hair_colour = "", face = "", hat = "", cloak = "", banner = ""] =
    words.split(" ");
  return { skin, hair, hair_colour, face, hat, cloak, banner };
}

export const givers: Record<Quest["giver"], { name: string; looks: Looks }> = {
  marshal: {
    name: t("quests.giver.marshal"),
    looks: looks("brown bun grey scar none armour hexes"),
  },
  seer: {
    name: t("quests.giver.seer"),
    looks: looks("olive long black plain turban purple stars"),
  },
  steward: {
    name: t("quests.giver.steward"),
    looks: looks("pale bald grey spectacles none green chequers"),
  },
  captain: {
    name: t("quests.giver.captain"),
    looks: looks("dark braids black patch tricorn blue waves"),
  },
  warden: {
    name: t("quests.giver.warden"),
    looks: looks("tan short red beard helmet grey battlements"),
  },
  queen: { name: t("quests.giver.queen"), looks: looks("pale long red freckles laurel red sun") },
};

export function goalOf({ goal, rules }: Quest): string {
  if (rules.siege) return t("quests.goal.siege", { waves: rules.siege.waves ?? 0 });
  return t("quests.goal.war", {
    kind: goal.kind,
    amount: goal.amount,
    percent: rules.conquest_percent ?? 0,
    turns: rules.turn_limit ?? 0,
  });
}

/** What a quest's giver says. */
export function Speech({
  quest,
  children,
}: {
  quest: Quest;
  children: ComponentChildren;
}): JSX.Element {
  const giver = givers[quest.giver];
  return (
    <figure class="speech">
      <Portrait looks={giver.looks} />
      <figcaption class="overline">{giver.name}</figcaption>
      <blockquote>{children}</blockquote>
    </figure>
  );
}
