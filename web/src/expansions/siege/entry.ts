import { t } from "../../text/t";
import type { ExpansionEntry } from "../entry";

export const entry: ExpansionEntry = {
  name: "siege",
  title: t("siege.title"),
  about: t("siege.about"),
  standsAlone: true,
  termsOf: ({ siege }) =>
    t("siege.terms", { difficulty: siege?.difficulty ?? "", waves: siege?.waves ?? 0 }),
  quickGame: {
    label: t("siege.quickGame"),
    load: async () => (await import("./newGames")).quickGame,
  },
  page: {
    path: "/siege",
    title: t("siege.title"),
    load: async () => (await import("./SiegePage")).SiegePage,
  },
  loadRules: async () => (await import("./SiegeRules")).SiegeRules,
  loadLesson: async () => (await import("./newGames")).lessonGame,
  loadInGame: () => import("./inGame"),
};
