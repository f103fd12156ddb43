import { entry as cards } from "./cards/entry";
import { entry as economy } from "./economy/entry";
import type { ExpansionEntry } from "./entry";

export const expansionEntries: ExpansionEntry[] = [cards, economy];
