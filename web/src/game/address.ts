import { effect } from "@preact/signals";
import { tabsOf } from "./desk";
import { inBackground } from "./live";
import { isOver, type Table } from "./table";

/** Keeps the open tab and the timeline's turn in the address, until the returned function is called. */
export function followAddress(table: Table): () => void {
  const { desk, review, world, game } = table;
  const { pathname } = location;
  const query = new URLSearchParams(location.search);
  const usual = world.seat !== null && !isOver(game.peek()) ? "orders" : "players";
  desk.tab.value = tabsOf(table).find((tab) => tab === query.get("tab")) ?? usual;
  if (/^\d+$/.test(query.get("turn") ?? "")) inBackground(review.goTo(Number(query.get("turn"))));

  return effect(() => {
    const [tab, turn] = [desk.tab.value, review.turn.value];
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
