import { effect } from "@preact/signals";
import { inBackground } from "../../api/inBackground";
import type { Parts } from "../commands/parts";
import { tabsOf } from "../commands/tabs";
import { isOver } from "../model/game";

/** Keeps the open tab and the timeline's turn in the address, until the returned function is called. */
export function followAddress(
  parts: Parts<"expansions" | "game" | "pastTurns" | "playing" | "setup" | "ui">,
): () => void {
  const { ui, pastTurns, setup, game } = parts;
  const { pathname } = location;
  const query = new URLSearchParams(location.search);
  const usual = setup.seat !== null && !isOver(game.peek()) ? "orders" : "players";
  ui.showTab(tabsOf(parts).find(({ name }) => name === query.get("tab"))?.name ?? usual);
  if (/^\d+$/.test(query.get("turn") ?? ""))
    inBackground(pastTurns.goTo(Number(query.get("turn"))));

  return effect(() => {
    const [tab, turn] = [ui.tab.value, pastTurns.turn.value];
    // Browsers limit how often the address may change, and the timeline is dragged.
    const timer = setTimeout(() => {
      if (location.pathname !== pathname) return;
      const url = new URL(location.href);
      for (const name of ["tab", "turn"]) url.searchParams.delete(name);
      if (tab !== usual) url.searchParams.set("tab", tab);
      if (turn !== undefined) url.searchParams.set("turn", String(turn));
      history.replaceState(history.state, "", url);
    }, 300);
    return () => clearTimeout(timer);
  });
}
