import { entry as cards } from "./cards/entry";
import type { ExpansionEntry } from "./entry";

export const expansionEntries: ExpansionEntry[] = [cards];
