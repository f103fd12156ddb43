import { t } from "../../text/t";
import type { ExpansionEntry } from "../entry";

export const entry: ExpansionEntry = {
  name: "economy",
  title: t("economy.title"),
  about: t("economy.about"),
  presets: [
    {
      name: t("economy.preset.name"),
      about: t("economy.preset.about"),
      expansions: ["economy"],
      seats: 4,
      turnSeconds: 300,
    },
  ],
  needsSetup: (rules) => Boolean(rules.economy?.most_gold),
  loadSetup: async () => (await import("./GoldChooser")).GoldChooser,
  loadRules: async () => (await import("./EconomyRules")).EconomyRules,
  loadLesson: async () => (await import("./lessonGame")).lessonGame,
  loadInGame: () => import("./inGame"),
};
