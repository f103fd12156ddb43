import { t } from "../../text/t";
import type { ExpansionEntry } from "../entry";

export const entry: ExpansionEntry = {
  name: "voyage",
  title: t("voyage.title"),
  about: t("voyage.about"),
  presets: [
    {
      name: t("voyage.preset.name"),
      about: t("voyage.preset.about"),
      expansions: ["voyage"],
      seats: 4,
      turnSeconds: 300,
    },
    {
      name: t("voyage.preset.grandName"),
      about: t("voyage.preset.grandAbout"),
      expansions: ["cards", "economy", "voyage"],
      seats: 6,
      turnSeconds: 86_400,
    },
  ],
  loadRules: async () => (await import("./VoyageRules")).VoyageRules,
  loadLesson: async () => (await import("./lessonGame")).lessonGame,
  loadInGame: () => import("./inGame"),
};
