import { http } from "../../api/http";
import type { Schemas } from "../../api/types";
import { joinWithDots } from "../../text/format";
import { t } from "../../text/t";

export type Content = Schemas["EconomyContent"];
export type Thing = Schemas["Thing"];
export type Good = Schemas["Good"];

export function loadContent(version?: number): Promise<Content> {
  return http.GET("/economy", { params: { query: { version } } });
}

export function findThing({ things }: Content, id: string): Thing | undefined {
  return things.find((thing) => thing.id === id);
}

const names: Record<string, string> = {
  bank: t("economy.name.bank"),
  cannon: t("economy.name.cannon"),
  cash: t("economy.name.cash"),
  food: t("economy.name.food"),
  minerals: t("economy.name.minerals"),
  people: t("economy.name.people"),
  pikes: t("economy.name.pikes"),
  riders: t("economy.name.riders"),
  settlers: t("economy.name.settlers"),
  silo: t("economy.name.silo"),
  work: t("economy.name.work"),
};

/** Of a thing, a good or a store. */
export function nameOf(id: string): string {
  return names[id] ?? id;
}

/** What it does, in a few words. */
export function purposeOf({ stores, land }: Content, thing: Thing): string {
  const { role, supply = 0, attack = 0, defence = 0, toll = 0 } = thing;
  if (role === "silo") return t("economy.use.silo", { supply, cap: stores.cap_per_silo });
  if (role === "bank") return t("economy.use.bank");
  if (role === "settlers") return t("economy.use.settlers", { supply: land.village_supply });
  return joinWithDots([
    attack > 0 && t("economy.use.attack", { attack }),
    defence > 0 && t("economy.use.defence", { defence }),
    toll > 0 && t("economy.use.toll", { toll }),
  ]);
}
