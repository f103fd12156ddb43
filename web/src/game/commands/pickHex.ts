import type { Hex } from "../../board/grid";
import { joinSentences, joinWithCommas } from "../../text/format";
import { t } from "../../text/t";
import { coordinates, hexFacts, hexTitle } from "../model/naming";
import type { Command } from "./command";
import { move, send } from "./drafting";
import { inPlaceOfWar } from "./expansion";
import type { Parts } from "./parts";

export function describeHex(
  parts: Parts<"draft" | "expansions" | "game" | "setup" | "shown">,
  hex: Hex,
): string {
  const replaced = inPlaceOfWar(parts);
  if (replaced) return replaced.describeHex(parts, hex);
  const { game, shown, setup, draft } = parts;
  const facts = hexFacts(game.value, shown.value, hex);
  const sent = draft.totals.value.arriving(hex);
  if (sent > 0) facts.push(t("hex.arriving", { armies: sent }));
  return t("hex.description", {
    title: hexTitle(setup.hexMap, hex),
    coordinates: coordinates(setup.hexMap, hex),
    facts: joinWithCommas(facts),
  });
}

export function lookAt(
  parts: Parts<"draft" | "expansions" | "game" | "setup" | "shown" | "ui">,
  hex: Hex,
): string {
  const again = parts.ui.selection.value?.hex === hex;
  parts.ui.select(again || !parts.setup.hexMap.isDry(hex) ? undefined : { hex, role: "look" });
  return describeHex(parts, hex);
}

/** A click with the Move tool chooses armies, or where they go, or else only looks. */
export function pickWithMove(
  parts: Parts<
    "draft" | "expansions" | "game" | "position" | "previewer" | "setup" | "shown" | "ui"
  >,
  hex: Hex,
): ReturnType<Command["run"]> {
  const { ui, draft, position } = parts;
  const totals = draft.totals.value;
  const selected = ui.selection.value;
  const source = selected?.role === "source" ? selected.hex : undefined;
  if (source === hex) return lookAt(parts, hex);

  const armies = source === undefined ? 0 : Math.min(ui.sending.value, totals.staying(source));
  if (source !== undefined && armies > 0) {
    const elsewhere = position.value.owns(hex) || !parts.setup.hexMap.isPassable(hex);
    if (position.value.reaches(source, hex) || !elsewhere)
      return move.run(parts, source, hex, armies);
  }
  if (position.value.owns(hex)) {
    ui.select({ hex, role: "source" });
    ui.setSending(totals.staying(hex));
    return joinSentences([
      describeHex(parts, hex),
      totals.staying(hex) > 0 && t("commands.pick.chooseTarget"),
    ]);
  }
  if (!position.value.isInReach(hex)) return lookAt(parts, hex);
  ui.select({ hex, role: "target" });
  return totals.arriving(hex) > 0 ? describeHex(parts, hex) : send.run(parts, hex);
}
