import type { ExpansionEntry } from "../../../web/src/expansions/entry";
import { t } from "../../../web/src/text/t";

export const entry: ExpansionEntry = {
  name: "mortar",
  title: t("mortar.title"),
  about: t("mortar.about"),
  loadInGame: () => import("./inGame"),
};
