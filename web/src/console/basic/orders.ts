import type { Hex } from "../../board/grid";
import { muster } from "../../game/orders/muster";
import { emptyPlan } from "../../game/orders/plan";
import { plural } from "../../ui/words";
import { type Builtin, builtin } from "./builtin";
import { type Field, TrialLedger } from "./field";
import { Fault } from "./limits";

function requireRoom(field: Field, hex: Hex, armies: number): void {
  const { cap } = field.briefing.rules;
  if (armies <= cap) return;
  throw new Fault(`${field.nameOf(hex)} would have ${armies} armies. A hex holds at most ${cap}.`);
}

function requireFree(field: Field, hex: Hex, armies: number): void {
  const free = field.ledger.staying(hex);
  if (armies <= free) return;
  throw new Fault(`${field.nameOf(hex)} has ${plural(free, "army")} free, not ${armies}.`);
}

function deploy(field: Field, hex: Hex, armies = 1): void {
  const { ledger, position } = field;
  const left = ledger.reinforcementsLeft(field.ownBlock(hex));
  if (armies > left) {
    const block = `The block of ${field.nameOf(hex)}`;
    throw new Fault(`${block} has ${plural(left, "reinforcement")} left, not ${armies}.`);
  }
  const standing = position.armies(hex) + ledger.deployed(hex);
  requireRoom(field, hex, Math.max(standing, ledger.present(hex)) + armies);
  if (armies > 0) ledger.add({ type: "deploy", from: hex, to: hex, armies, byHand: true });
}

function move(field: Field, from: Hex, to: Hex, armies = field.ledger.staying(from)): void {
  field.ownBlock(from);
  if (!field.position.reaches(from, to)) {
    throw new Fault(`Armies cannot go from ${field.nameOf(from)} to ${field.nameOf(to)}.`);
  }
  requireFree(field, from, armies);
  requireRoom(field, to, field.ledger.present(to) + armies);
  if (armies > 0) field.ledger.add({ type: "move", from, to, armies });
}

function send(field: Field, hex: Hex, armies?: number): void {
  const { ledger, position } = field;
  const fitting = position.owns(hex) ? position.supply(hex) : field.prospect(hex).enough;
  const wanted = Math.min(armies ?? fitting, field.briefing.rules.cap) - ledger.present(hex);
  if (wanted <= 0) return;

  const searched = position.blocksMarchingTo(hex).reduce((sum, { size }) => sum + size, 0);
  field.spend(50 + position.blocks.length + searched);
  // Half an attack only wastes armies.
  ledger.attempt(() => muster(ledger, hex, wanted) === wanted);
}

function scout(field: Field, from: Hex, to: Hex): void {
  const { ledger, atlas, briefing } = field;
  const { range, per_turn } = briefing.rules.scouts;
  if (!briefing.rules.fog) throw new Fault("Scouts are only for a game with fog.");
  field.ownBlock(from);
  if (atlas.grid.distance(from, to) > range) {
    throw new Fault(`A scout goes at most ${plural(range, "hex")}.`);
  }
  field.spend(ledger.plan.size);
  const scouts = ledger.select(({ type }) => type === "scout");
  if (scouts.reduce((sum, { armies }) => sum + armies, 0) >= per_turn) {
    throw new Fault(`You can send ${plural(per_turn, "scout")} a turn.`);
  }
  requireFree(field, from, 1);
  ledger.add({ type: "scout", from, to, armies: 1 });
}

function clear(field: Field): void {
  field.ledger = new TrialLedger(field.position, emptyPlan);
}

/** The statements that change the draft. They are all that a program can do, besides printing. */
export const orders = new Map<string, Builtin<void>>(
  Object.entries({
    SEND: builtin(
      ["hex", "armies?"],
      "Find armies for a hex until it has that many: ENOUGH unless you say, or its SUPPLY if it is yours. If too few can be found, none go.",
      send,
    ),
    DEPLOY: builtin(["hex", "armies?"], "Place reinforcements; one unless you say.", deploy),
    MOVE: builtin(
      ["hex", "hex", "armies?"],
      "March or cross from the first hex to the second; all that are FREE unless you say.",
      move,
    ),
    SCOUT: builtin(
      ["hex", "hex"],
      "Spend an army of the first hex to see round the second.",
      scout,
    ),
    CLEAR: builtin([], "Empty the draft.", clear),
  }),
);
