import { hasTalk } from "../../talk/api";
import { t } from "../../text/t";
import type { Parts } from "./parts";

/** A part of the panel. */
export interface Tab {
  /** Its word in the console and in the address. */
  name: string;
  label: string;
}

const classicTabs = [
  { name: "orders", label: t("tabs.orders") },
  { name: "report", label: t("tabs.report") },
  { name: "players", label: t("tabs.players") },
  { name: "talk", label: t("tabs.talk") },
  { name: "intel", label: t("tabs.intel") },
  { name: "notes", label: t("tabs.notes") },
] as const;

export type ClassicTab = (typeof classicTabs)[number]["name"];

export function allTabs({ expansions }: Parts<"expansions">): Tab[] {
  return [...classicTabs, ...expansions.flatMap(({ tab }) => tab ?? [])];
}

/** The tabs that this viewer has. */
export function tabsOf(parts: Parts<"expansions" | "game" | "playing" | "setup">): Tab[] {
  const { setup, playing, game } = parts;
  const seated = setup.seat !== null;
  const offered: Record<string, boolean> = {
    orders: playing.value,
    report: true,
    players: true,
    talk: hasTalk(game.value),
    intel: seated && setup.rules.fog,
  };
  return allTabs(parts).filter(({ name }) => offered[name] ?? seated);
}

export function hasTab(
  parts: Parts<"expansions" | "game" | "playing" | "setup">,
  name: string,
): boolean {
  return tabsOf(parts).some((tab) => tab.name === name);
}
