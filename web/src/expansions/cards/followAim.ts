import { computed, effect, untracked } from "@preact/signals";
import type { Parts } from "../../game/commands/parts";
import { OrderTotals } from "../../game/orders/totals";
import { orderFor, replacePlay } from "./commands";
import { cardTool, type Table } from "./table";

const restMs = 100;

/** While a card is aimed, the draft shows the odds that it would have. Gives a way to stop. */
export function followAim(
  table: Table,
  parts: Parts<"draft" | "position" | "previewer" | "setup" | "ui">,
): () => void {
  const { draft, previewer, ui } = parts;
  // As text, so that a pointer which stays on its hex asks nothing again.
  const aimed = computed(() => {
    const aim = table.aim(parts);
    if (!aim?.isInReach || (aim.card.shape === "ray" && aim.toward === undefined)) return undefined;
    return JSON.stringify(orderFor(parts.setup.hexMap.grid, aim.card, aim.hex, aim.toward));
  });
  const stops = [
    effect(() => {
      const [order, totals] = [aimed.value, draft.totals.value];
      if (!order || totals.orderSet.size === 0) return untracked(() => previewer.tryOut(undefined));
      const timer = setTimeout(() => {
        const trial = new OrderTotals(totals.position, totals);
        replacePlay(trial, JSON.parse(order));
        previewer.tryOut(trial.orderSet);
      }, restMs);
      return () => clearTimeout(timer);
    }),
    // A new turn has a new hand.
    effect(() => {
      if (ui.tool.value === cardTool && !table.picked(parts)) ui.chooseTool("move");
    }),
  ];
  return () => {
    for (const stop of stops) stop();
    previewer.tryOut(undefined);
  };
}
