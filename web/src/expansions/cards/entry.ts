import { t } from "../../text/t";
import type { ExpansionEntry } from "../entry";

export const entry: ExpansionEntry = {
  name: "cards",
  title: t("cards.title"),
  about: t("cards.about"),
  presets: [
    {
      name: t("cards.preset.name"),
      about: t("cards.preset.about"),
      expansions: ["cards"],
      seats: 2,
      turnSeconds: 60,
    },
  ],
  page: {
    path: "/decks",
    title: t("cards.decks.title"),
    load: async () => (await import("./DecksPage")).DecksPage,
  },
  loadSetup: async () => (await import("./DeckChooser")).DeckChooser,
  loadRules: async () => (await import("./CardRules")).CardRules,
  loadLesson: async () => (await import("./lessonGame")).lessonGame,
  loadInGame: () => import("./inGame"),
};
