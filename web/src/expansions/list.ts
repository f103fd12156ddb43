import type { Expansion } from "../game/commands/expansion";

/**
 * One line for each expansion, under its name in `rules`. Its code is fetched only by a game that
 * has it. For example: `cards: () => import("./cards/expansion"),`
 */
export const expansionLoaders: Record<string, () => Promise<{ expansion: Expansion }>> = {};
