import type { Looks } from "../portraits/Portrait";
import { t } from "../text/t";

export type Slot = keyof Looks;

export const slotNames: Record<Slot, string> = {
  skin: t("looks.slot.skin"),
  hair: t("looks.slot.hair"),
  hair_colour: t("looks.slot.hairColour"),
  face: t("looks.slot.face"),
  hat: t("looks.slot.hat"),
  cloak: t("looks.slot.cloak"),
  banner: t("looks.slot.banner"),
};

const names: Record<Slot, (choice: string) => string> = {
  skin: (choice) => t("looks.skin", { choice }),
  hair: (choice) => t("looks.hair", { choice }),
  hair_colour: (choice) => t("looks.hairColour", { choice }),
  face: (choice) => t("looks.face", { choice }),
  hat: (choice) => t("looks.hat", { choice }),
  cloak: (choice) => t("looks.cloak", { choice }),
  banner: (choice) => t("looks.banner", { choice }),
};

export function partsOfLook(id: string): [slot: Slot, choice: string] {
  return id.split(".") as [Slot, string];
}

export function nameOfLook(id: string): string {
  const [slot, choice] = partsOfLook(id);
  return names[slot](choice);
}

export function wearing(looks: Looks, id: string): Looks {
  const [slot, choice] = partsOfLook(id);
  return { ...looks, [slot]: choice };
}

/** For choosing a look: hair is shown without the hat that would hide it. */
export function previewOf(looks: Looks, id: string): Looks {
  return wearing(id.startsWith("hair") ? { ...looks, hat: "none" } : looks, id);
}
