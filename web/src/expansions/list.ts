import { entry as cards } from "./cards/entry";
import { entry as economy } from "./economy/entry";
import type { ExpansionEntry } from "./entry";
import { entry as siege } from "./siege/entry";
import { entry as voyage } from "./voyage/entry";

export const expansionEntries: ExpansionEntry[] = [cards, economy, voyage, siege];
