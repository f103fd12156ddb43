import { Refusal } from "../../api/refusal";
import type { Hex } from "../../board/grid";
import { joinSentences, percent } from "../../text/format";
import { t } from "../../text/t";
import { placeName } from "../model/naming";
import type { Position } from "../model/position";
import { findArmies, releaseArmies } from "../orders/findArmies";
import { roomToArrive, roomToDeploy, scoutsLeft, whyOutOfReach } from "../orders/hints";
import { groupOf } from "../orders/orderSet";
import type { OrderTotals } from "../orders/totals";
import { defineCommand } from "./command";
import { unlessPlaying } from "./guards";
import { addOrRefuse, refusalFor } from "./obstacles";
import { hexParam, numberParam, optional, several } from "./params";
import type { Parts } from "./parts";

function tooFew(position: Position, hex: Hex, found: number): Refusal {
  if (found === 0) return new Refusal(t("commands.send.noArmies"));
  const [terrain, toll] = [position.setup.hexMap.terrain(hex), position.toll(hex)];
  return new Refusal(t("commands.send.tollUnpaid", { terrain, toll, needed: toll + 1, found }));
}

function outcomeAt(
  { draft, previewer, setup }: Parts<"draft" | "previewer" | "setup">,
  hex: Hex,
): string {
  const totals = draft.totals.value;
  const [place, armies] = [placeName(setup.hexMap, hex), totals.present(hex)];
  if (totals.position.owns(hex)) return t("commands.send.willHold", { place, armies });
  if (armies === 0) return t("commands.send.none", { place });
  const chance = percent(previewer.prospect(hex, armies).win);
  return t("commands.send.chance", { armies, place, chance });
}

/** A garrison of a hex's own supply is safe to lose. Above that, one more each time. */
function garrisonWanted(totals: OrderTotals, hex: Hex): number {
  return Math.max(1, totals.position.supply(hex) - totals.present(hex));
}

export const add = defineCommand<
  [hex: Hex, armies?: number],
  "draft" | "previewer" | "setup" | "ui"
>({
  name: "add",
  help: t("commands.add.help"),
  params: [hexParam(), optional(numberParam("ARMIES", 1))],
  whyNot: unlessPlaying,
  run(parts, hex, armies = 1) {
    parts.draft.edit((totals) =>
      addOrRefuse(totals, { type: "deploy", from: hex, to: hex, armies, byHand: true }),
    );
    parts.ui.select({ hex, role: "target" });
    return outcomeAt(parts, hex);
  },
});

export const move = defineCommand<
  [from: Hex, to: Hex, armies?: number],
  "draft" | "previewer" | "setup" | "ui"
>({
  name: "move",
  help: t("commands.move.help"),
  params: [hexParam("FROM"), hexParam("TO"), optional(numberParam("ARMIES", 1))],
  whyNot: unlessPlaying,
  run(parts, from, to, wanted) {
    parts.draft.edit((totals) => {
      addOrRefuse(totals, {
        type: "move",
        from,
        to,
        armies: wanted ?? Math.max(1, totals.staying(from)),
      });
    });
    parts.ui.select({ hex: to, role: "target" });
    return outcomeAt(parts, to);
  },
});

export const send = defineCommand<
  [hex: Hex, armies?: number],
  "draft" | "position" | "previewer" | "setup" | "ui"
>({
  name: "send",
  help: t("commands.send.help"),
  params: [hexParam(), optional(numberParam("ARMIES"))],
  whyNot: unlessPlaying,
  run(parts, hex, armies) {
    const position = parts.position.value;
    if (!position.isInReach(hex)) throw refusalFor(position, whyOutOfReach(position, hex));
    parts.draft.edit((totals) => {
      const present = totals.present(hex);
      const fitting = position.owns(hex)
        ? present + garrisonWanted(totals, hex)
        : Math.max(present, parts.previewer.enough(hex));
      const more = (armies ?? fitting) - present;
      if (more <= 0) {
        if (more < 0 && totals.arriving(hex) + totals.deployed(hex) === 0) {
          throw new Refusal(t("commands.send.alreadyHere"));
        }
        return releaseArmies(totals, hex, -more);
      }
      if (roomToArrive(totals, hex) <= 0) {
        throw refusalFor(position, { code: "over_capacity", armies: present + more });
      }
      const found = findArmies(totals, hex, more);
      const unpaid =
        armies === undefined && !position.owns(hex) && present + found <= position.toll(hex);
      if (found === 0 || unpaid) throw tooFew(position, hex, found && present + found);
    });
    parts.ui.select({ hex, role: "target" });
    return outcomeAt(parts, hex);
  },
});

export const front = defineCommand<[hexes: Hex[]], "draft" | "position" | "previewer" | "ui">({
  name: "front",
  help: t("commands.front.help"),
  params: [several(hexParam())],
  showsToast: true,
  whyNot: unlessPlaying,
  run(parts, hexes) {
    const position = parts.position.value;
    const targets = hexes.filter((hex) => position.isInReach(hex));
    if (targets.length === 0) throw new Refusal(t("commands.front.noTargets"));
    let done = 0;
    parts.draft.edit((totals) => {
      for (const hex of targets) {
        const wanted = position.owns(hex)
          ? garrisonWanted(totals, hex)
          : parts.previewer.enough(hex) - totals.present(hex);
        const found = findArmies(totals, hex, wanted);
        if (found >= wanted) done++;
        else releaseArmies(totals, hex, found); // Half an attack only wastes armies.
      }
      if (done === 0) throw new Refusal(t("commands.front.tooFew"));
    });
    parts.ui.select(undefined);
    const short = targets.length - done;
    return joinSentences([
      t("commands.front.done", { count: done }),
      short > 0 && t("commands.front.shortfall", { count: short }),
    ]);
  },
});

export const scout = defineCommand<[to: Hex, from?: Hex], "draft" | "setup">({
  name: "scout",
  help: t("commands.scout.help"),
  params: [hexParam("TO"), optional(hexParam("FROM"))],
  whyNot: (parts) => (parts.setup.rules.fog ? unlessPlaying(parts) : t("orders.refusal.noFog")),
  run(parts, to, chosen) {
    const { hexMap, rules } = parts.setup;

    parts.draft.edit((totals) => {
      const { position } = totals;
      if (chosen !== undefined && !position.owns(chosen)) {
        throw refusalFor(position, { code: "not_yours", hex: chosen });
      }
      if (totals.groups.has(groupOf({ type: "scout", to }))) {
        throw new Refusal(t("commands.scout.duplicate"));
      }
      if (scoutsLeft(totals) <= 0) throw refusalFor(position, { code: "too_many_scouts" });
      const near = hexMap.grid
        .around(to, rules.scouts.range)
        .filter((hex) => position.owns(hex) && (chosen === undefined || hex === chosen))
        .sort((a, b) => hexMap.grid.distance(a, to) - hexMap.grid.distance(b, to));
      if (near.length === 0) {
        throw new Refusal(t("commands.scout.tooFar", { range: rules.scouts.range }));
      }
      const fresh = near.find(
        (hex) =>
          totals.reinforcementsLeft(position.blockOf(hex)) > 0 && roomToDeploy(totals, hex) > 0,
      );
      const from = fresh ?? near.find((hex) => totals.staying(hex) > 0);
      if (from === undefined) throw new Refusal(t("commands.scout.noArmy"));
      if (from === fresh) totals.add({ type: "deploy", from, to: from, armies: 1 });
      addOrRefuse(totals, { type: "scout", from, to, armies: 1 });
    });
    return t("commands.scout.done", { place: placeName(hexMap, to) });
  },
});

export const heed = defineCommand<[hex?: Hex], "draft" | "previewer" | "setup">({
  name: "heed",
  help: t("commands.heed.help"),
  params: [optional(hexParam())],
  showsToast: true,
  whyNot: unlessPlaying,
  async run({ previewer, draft, setup }, only) {
    const { warnings } = await previewer.fetchPreview();
    const heeded = warnings.filter(
      ({ hex }) => only === undefined || setup.hexMap.grid.at(hex) === only,
    );
    if (heeded.length === 0) throw new Refusal(t("commands.heed.noWarning"));
    draft.edit((totals) => {
      for (const warning of heeded) {
        const hex = setup.hexMap.grid.at(warning.hex);
        const more = warning.send - totals.arriving(hex);
        if (more < 0) releaseArmies(totals, hex, -more);
        else if (findArmies(totals, hex, more) < more) {
          const place = placeName(setup.hexMap, hex);
          throw new Refusal(
            t("commands.heed.tooFew", {
              place,
              needed: warning.send,
              arriving: totals.arriving(hex),
            }),
          );
        }
      }
    });
    const removed = heeded.filter(({ send }) => send === 0).length;
    const changes = [
      removed < heeded.length && t("commands.heed.changed", { count: heeded.length - removed }),
      removed > 0 && t("commands.heed.removed", { removed }),
    ];
    return joinSentences(changes);
  },
});
