import type { Hex } from "../../board/grid";
import { findArmies } from "../../game/orders/findArmies";
import { type Obstacle, obstacleTo } from "../../game/orders/hints";
import { type ClassicEntry, noOrders } from "../../game/orders/orderSet";
import { t } from "../../text/t";
import { type Builtin, builtin } from "./builtin";
import { BasicError } from "./limits";
import { type RunState, TrialTotals } from "./runState";

/** In a program's terms, which name the hex and the number that it asked for. */
function explain(
  state: RunState,
  obstacle: Obstacle,
  { type, from, to, armies }: ClassicEntry,
): string {
  const { cap, scouts } = state.input.rules;
  const [origin, target] = [state.nameOf(from), state.nameOf(to)];
  switch (obstacle.code) {
    case "not_yours":
      return t("basic.error.notYours", { hex: origin });
    case "not_allowed":
      return t("orders.refusal.noFog");
    case "too_many_scouts":
      return t("orders.refusal.tooManyScouts", { count: scouts.per_turn });
    case "not_enough_armies":
      return t("basic.error.tooFewFree", { hex: origin, free: obstacle.free, armies });
    case "not_enough_reinforcements":
      return t("basic.error.tooFewReinforcements", { hex: target, left: obstacle.left, armies });
    case "over_capacity":
      return t("basic.error.overCapacity", { hex: target, armies: obstacle.armies, cap });
    case "impassable":
    case "teammate_hex":
    case "out_of_reach":
      if (type === "scout") return t("basic.error.scoutTooFar", { range: scouts.range });
      return t("basic.error.noRoute", { from: origin, to: target });
  }
}

function give(state: RunState, entry: ClassicEntry): void {
  const obstacle = obstacleTo(state.totals, entry);
  if (obstacle) throw new BasicError(explain(state, obstacle, entry));
  if (entry.armies > 0) state.totals.add(entry);
}

function deploy(state: RunState, hex: Hex, armies = 1): void {
  give(state, { type: "deploy", from: hex, to: hex, armies, byHand: true });
}

function move(state: RunState, from: Hex, to: Hex, armies = state.totals.staying(from)): void {
  give(state, { type: "move", from, to, armies });
}

function send(state: RunState, hex: Hex, armies?: number): void {
  const { totals, position } = state;
  const fitting = position.owns(hex) ? position.supply(hex) : state.prospect(hex).enough;
  const wanted = Math.min(armies ?? fitting, state.input.rules.cap) - totals.present(hex);
  if (wanted <= 0) return;

  const searched = position.blocksMarchingTo(hex).reduce((sum, { size }) => sum + size, 0);
  state.spend(50 + position.blocks.length + searched);
  // Half an attack only wastes armies.
  totals.attempt(() => findArmies(totals, hex, wanted) === wanted);
}

function scout(state: RunState, from: Hex, to: Hex): void {
  state.spend(state.totals.orderSet.size);
  give(state, { type: "scout", from, to, armies: 1 });
}

function clear(state: RunState): void {
  state.totals = new TrialTotals(state.position, noOrders);
}

/** The statements that change the draft. They are all that a program can do, besides printing. */
export const orders = new Map<string, Builtin<void>>(
  Object.entries({
    SEND: builtin(["hex", "armies?"], t("basic.help.send"), send),
    DEPLOY: builtin(["hex", "armies?"], t("basic.help.deploy"), deploy),
    MOVE: builtin(["hex", "hex", "armies?"], t("basic.help.move"), move),
    SCOUT: builtin(["hex", "hex"], t("basic.help.scout"), scout),
    CLEAR: builtin([], t("basic.help.clear"), clear),
  }),
);
