import { Refusal } from "../../api/http";
import type { Hex } from "../../board/grid";
import { percent, plural } from "../../ui/words";
import { isTeammate, placeName } from "../naming";
import type { Ledger } from "../orders/ledger";
import { dismiss, muster } from "../orders/muster";
import type { Position } from "../position";
import type { Table } from "../table";
import { defineCommand, hexParam, numberParam, optional, several, unlessPlaying } from "./command";

function requireOwn({ position, world }: Table, hex: Hex): void {
  if (position.value.owns(hex)) return;
  throw new Refusal(`${placeName(world.atlas, hex)} is not yours. Choose a hex of your own.`);
}

function outOfReach({ position, world, game }: Table, hex: Hex): Refusal {
  if (!world.atlas.isPassable(hex)) return new Refusal("Armies cannot stand on sea or mountains.");
  if (isTeammate(game.value, position.value.owner(hex))) {
    return new Refusal("That is your teammate's land, which your armies do not enter.");
  }
  return new Refusal(
    "That is out of reach. Armies go to any hex in or next to their block, or along a sea lane to a shore with no rival's armies.",
  );
}

function tooFew(position: Position, hex: Hex, found: number): Refusal {
  if (found === 0)
    return new Refusal("No armies are left that can get there. Cancel an order first.");
  const [terrain, toll] = [position.world.atlas.terrain(hex), position.toll(hex)];
  return new Refusal(
    `A ${terrain} costs ${plural(toll, "army")} to enter. It takes at least ${toll + 1}, and only ${found} can get there.`,
  );
}

function outcomeAt({ draft, adviser, world }: Table, hex: Hex): string {
  const ledger = draft.ledger.value;
  const [place, armies] = [placeName(world.atlas, hex), ledger.present(hex)];
  if (ledger.position.owns(hex)) return `${place} will hold ${plural(armies, "army")}.`;
  if (armies === 0) return `No armies go to ${place}.`;
  const chance = percent(adviser.prospect(hex, armies).win);
  return `${plural(armies, "army")} to ${place}, with a chance of ${chance}.`;
}

/** A garrison of a hex's own supply is safe to lose. Above that, one more each time. */
function garrisonWanted(ledger: Ledger, hex: Hex): number {
  return Math.max(1, ledger.position.supply(hex) - ledger.present(hex));
}

export const add = defineCommand<[hex: Hex, armies?: number]>({
  name: "add",
  help: "Deploy reinforcements on a hex of yours; one unless you say.",
  params: [hexParam(), optional(numberParam("ARMIES", 1))],
  whyNot: unlessPlaying,
  run(table, hex, armies = 1) {
    requireOwn(table, hex);
    table.draft.edit((ledger) => {
      const { position } = ledger;
      const left = ledger.reinforcementsLeft(position.blockOf(hex));
      if (armies > left) {
        throw new Refusal(
          `This block has ${left === 0 ? "no reinforcements" : plural(left, "reinforcement")} left.`,
        );
      }
      const { cap } = position.world.rules;
      if (position.armies(hex) + ledger.deployed(hex) + armies > cap) {
        throw new Refusal(`A hex holds at most ${plural(cap, "army")}.`);
      }
      ledger.add({ type: "deploy", from: hex, to: hex, armies, byHand: true });
    });
    table.desk.selection.value = { hex, role: "target" };
    return outcomeAt(table, hex);
  },
});

export const move = defineCommand<[from: Hex, to: Hex, armies?: number]>({
  name: "move",
  help: "March or cross the sea with some of a hex's armies; all unless you say.",
  params: [hexParam("FROM"), hexParam("TO"), optional(numberParam("ARMIES", 1))],
  whyNot: unlessPlaying,
  run(table, from, to, wanted) {
    requireOwn(table, from);
    if (!table.position.value.reaches(from, to)) throw outOfReach(table, to);
    table.draft.edit((ledger) => {
      const armies = wanted ?? ledger.staying(from);
      if (armies < 1 || armies > ledger.staying(from)) {
        const place = placeName(table.world.atlas, from);
        throw new Refusal(`${place} has ${plural(ledger.staying(from), "army")} free to move.`);
      }
      ledger.add({ type: "move", from, to, armies });
    });
    table.desk.selection.value = { hex: to, role: "target" };
    return outcomeAt(table, to);
  },
});

export const send = defineCommand<[hex: Hex, armies?: number]>({
  name: "send",
  help: "Have armies found for a hex, until it has that many; enough to win or hold it unless you say.",
  params: [hexParam(), optional(numberParam("ARMIES"))],
  whyNot: unlessPlaying,
  run(table, hex, armies) {
    const position = table.position.value;
    if (!position.isInReach(hex)) throw outOfReach(table, hex);
    table.draft.edit((ledger) => {
      const present = ledger.present(hex);
      const fitting = position.owns(hex)
        ? present + garrisonWanted(ledger, hex)
        : Math.max(present, table.adviser.enough(hex));
      const more = (armies ?? fitting) - present;
      if (more <= 0) {
        if (more < 0 && ledger.arriving(hex) + ledger.deployed(hex) === 0) {
          throw new Refusal("These armies stand here already. Move them away instead.");
        }
        return dismiss(ledger, hex, -more);
      }
      if (present >= table.world.rules.cap) {
        throw new Refusal(`A hex holds at most ${plural(present, "army")}.`);
      }
      const found = muster(ledger, hex, more);
      const unpaid =
        armies === undefined && !position.owns(hex) && present + found <= position.toll(hex);
      if (found === 0 || unpaid) throw tooFew(position, hex, found && present + found);
    });
    table.desk.selection.value = { hex, role: "target" };
    return outcomeAt(table, hex);
  },
});

export const front = defineCommand<[hexes: Hex[]]>({
  name: "front",
  help: "Attack each of these hexes with enough to win, and garrison those that are yours.",
  params: [several(hexParam())],
  loud: true,
  whyNot: unlessPlaying,
  run(table, hexes) {
    const position = table.position.value;
    const targets = hexes.filter((hex) => position.isInReach(hex));
    if (targets.length === 0)
      throw new Refusal("Drag along your own land, or the hexes next to it.");
    let done = 0;
    table.draft.edit((ledger) => {
      for (const hex of targets) {
        const wanted = position.owns(hex)
          ? garrisonWanted(ledger, hex)
          : table.adviser.enough(hex) - ledger.present(hex);
        const found = muster(ledger, hex, wanted);
        if (found >= wanted) done++;
        else dismiss(ledger, hex, found); // Half an attack only wastes armies.
      }
      if (done === 0) throw new Refusal("Too few armies are left for any of these hexes.");
    });
    table.desk.selection.value = undefined;
    const short = targets.length - done;
    const shortfall = short > 0 ? ` Too few were left for the other ${short}.` : "";
    return `Armies go to ${plural(done, "hex")}.${shortfall}`;
  },
});

export const scout = defineCommand<[to: Hex, from?: Hex]>({
  name: "scout",
  help: "Spend one army on a snapshot of the land round a hex.",
  params: [hexParam("TO"), optional(hexParam("FROM"))],
  whyNot: (table) =>
    table.world.rules.fog ? unlessPlaying(table) : "Scouts are only for a game with fog.",
  run(table, to, chosen) {
    const { atlas, rules } = table.world;
    if (chosen !== undefined) requireOwn(table, chosen);
    table.draft.edit((ledger) => {
      const { position } = ledger;
      const sent = ledger.select(({ type }) => type === "scout");
      if (sent.some((entry) => entry.to === to)) throw new Refusal("A scout goes there already.");
      if (sent.length >= rules.scouts.per_turn) {
        throw new Refusal(`You can send ${plural(rules.scouts.per_turn, "scout")} a turn.`);
      }
      const near = atlas.grid
        .around(to, rules.scouts.range)
        .filter((hex) => position.owns(hex) && (chosen === undefined || hex === chosen))
        .sort((a, b) => atlas.grid.distance(a, to) - atlas.grid.distance(b, to));
      if (near.length === 0) {
        throw new Refusal(
          `A scout goes at most ${plural(rules.scouts.range, "hex")}. Choose a nearer one.`,
        );
      }
      const fresh = near.find(
        (hex) =>
          ledger.reinforcementsLeft(position.blockOf(hex)) > 0 &&
          position.armies(hex) + ledger.deployed(hex) < rules.cap,
      );
      const from = fresh ?? near.find((hex) => ledger.staying(hex) > 0);
      if (from === undefined)
        throw new Refusal("No army is free to scout there. Cancel an order first.");
      if (from === fresh) ledger.add({ type: "deploy", from, to: from, armies: 1 });
      ledger.add({ type: "scout", from, to, armies: 1 });
    });
    return `A scout goes to ${placeName(atlas, to)}.`;
  },
});

export const heed = defineCommand<[hex?: Hex]>({
  name: "heed",
  help: "Send the number that a warning advises, to one hex or to all that have one.",
  params: [optional(hexParam())],
  loud: true,
  whyNot: unlessPlaying,
  async run({ adviser, draft, world }, only) {
    const { warnings } = await adviser.consult();
    const heeded = warnings.filter(
      ({ hex }) => only === undefined || world.atlas.grid.at(hex) === only,
    );
    if (heeded.length === 0) throw new Refusal("There is no warning to heed.");
    draft.edit((ledger) => {
      for (const warning of heeded) {
        const hex = world.atlas.grid.at(warning.hex);
        const more = warning.send - ledger.arriving(hex);
        if (more < 0) dismiss(ledger, hex, -more);
        else if (muster(ledger, hex, more) < more) {
          const place = placeName(world.atlas, hex);
          throw new Refusal(
            `${place} needs ${plural(warning.send, "army")}, and only ${ledger.arriving(hex)} can get there. Remove this order, or another to free armies.`,
          );
        }
      }
    });
    const removed = heeded.filter(({ send }) => send === 0).length;
    const changes = [
      removed < heeded.length && `Changed ${plural(heeded.length - removed, "order")}.`,
      removed > 0 && `Removed ${plural(removed, "order")} that could gain nothing.`,
    ];
    return changes.filter(Boolean).join(" ");
  },
});
