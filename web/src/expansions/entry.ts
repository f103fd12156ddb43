import type { Rules } from "../api/types";
import type { Expansion } from "../game/commands/expansion";
import type { ExpansionOffer } from "../site/expansionOffers";

/** All that every page knows of an expansion. The rest is fetched when it is needed. */
export interface ExpansionEntry extends ExpansionOffer {
  /** The module must be called `inGame`, so that the build joins it to the game's screen. */
  loadInGame(): Promise<{ openExpansion(rules: Rules): Expansion | Promise<Expansion> }>;
}
