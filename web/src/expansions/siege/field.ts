import type { Report, Schemas, View } from "../../api/types";
import type { Hex } from "../../board/grid";
import type { HexMap } from "../../board/hexMap";
import type { Parts } from "../../game/commands/parts";
import type { OtherOrder } from "../../game/orders/orderSet";
import type { Catalogue, Grade } from "./catalogue";

// The towers and spells on the map, with what the draft does to them.

export type Seen = Schemas["SiegeSeen"];
export type Wave = Schemas["SiegeEvent"];
export type SiegeOrder = Schemas["SiegeOrder"];
export type PlannedSpell = Schemas["PlannedSpell"];
export type Drafting = Parts<"draft" | "position" | "setup">;

export type Placed = Schemas["ShownTower"] & {
  /** It is built or changed only when the wave comes. */
  isPlanned?: boolean;
};

export function seenIn(view: View): Seen {
  return view.siege ?? { lives: 0, seats: [], towers: [], coming: [] };
}

export function waveOf(report?: Report): Wave | undefined {
  return report?.siege?.events[0];
}

export function isSiegeOrder(order: OtherOrder): order is SiegeOrder {
  return ["tower", "raze", "target", "cast"].includes(order.type);
}

export function isRoad({ roads }: HexMap, hex: Hex): boolean {
  return roads.some((road) => road.includes(hex));
}

/** How many hexes of road lie within two steps. */
export function roadNear(hexMap: HexMap, hex: Hex): number {
  return hexMap.grid.around(hex, 2).filter((near) => isRoad(hexMap, near)).length;
}

export function isSite(hexMap: HexMap, hex: Hex): boolean {
  return hexMap.terrain(hex) === "open" && !isRoad(hexMap, hex);
}

export function ordersOf({ draft }: Pick<Drafting, "draft">): SiegeOrder[] {
  return draft.totals.value.otherOrders(isSiegeOrder);
}

export function ordersAt(parts: Pick<Drafting, "draft" | "setup">, hex: Hex): SiegeOrder[] {
  return ordersOf(parts).filter((order) => parts.setup.hexMap.grid.at(order.hex) === hex);
}

export function orderAt<Type extends SiegeOrder["type"]>(parts: Drafting, hex: Hex, type: Type) {
  return ordersAt(parts, hex).find(
    (order): order is Extract<SiegeOrder, { type: Type }> => order.type === type,
  );
}

/** Puts orders in place of those of some types on a hex, as one step to undo. */
export function replaceAt(
  parts: Drafting,
  hex: Hex,
  types: SiegeOrder["type"][],
  added: SiegeOrder[],
): void {
  const removed = ordersAt(parts, hex).filter(({ type }) => types.includes(type));
  parts.draft.edit((totals) => totals.replaceOthers(removed, added));
}

export function builtAt(
  { position, setup }: Pick<Drafting, "position" | "setup">,
  hex: Hex,
): Placed | undefined {
  return seenIn(position.value.view).towers.find(
    (tower) => setup.hexMap.grid.at(tower.hex) === hex,
  );
}

/** The player's tower from which an order on this hex would start. */
export function keptAt(parts: Drafting, hex: Hex): Placed | undefined {
  const built = builtAt(parts, hex);
  return built?.seat === parts.setup.seat && !orderAt(parts, hex, "raze") ? built : undefined;
}

export function gradeOf({ kind, level }: Schemas["TowerOrder"]): Grade {
  return { kind, level: level ?? 1 };
}

export function priceOf(catalogue: Catalogue, parts: Drafting, hex: Hex, grade: Grade): number {
  return catalogue.worth(grade) - catalogue.worth(keptAt(parts, hex));
}

/** What the draft leaves; with `hex`, what it would without its tower and its spell there. */
export function leftOver(
  catalogue: Catalogue,
  parts: Drafting,
  hex?: Hex,
): { gold: number; mana: number } {
  const { gold = 0, mana = 0 } =
    seenIn(parts.position.value.view).seats.find(({ seat }) => seat === parts.setup.seat) ?? {};
  const left = { gold, mana };
  for (const order of ordersOf(parts)) {
    const at = parts.setup.hexMap.grid.at(order.hex);
    const razed = order.type === "raze" && builtAt(parts, at);
    if (razed) left.gold += catalogue.refund(razed);
    if (at === hex) continue;
    if (order.type === "tower") left.gold -= priceOf(catalogue, parts, at, gradeOf(order));
    if (order.type === "cast") left.mana -= catalogue.spell(order.spell)?.mana ?? 0;
  }
  return left;
}

export type Showing = Parts<"draft" | "playing" | "position" | "previewer" | "setup" | "shown">;

export function isDrafting(parts: Pick<Showing, "playing" | "position" | "shown">): boolean {
  return parts.playing.value && parts.shown.value === parts.position.value;
}

/** As the map shows them: in the open turn, with the draft and what the others have saved. */
export function towersOn(catalogue: Catalogue, parts: Showing): Map<Hex, Placed> {
  const { grid } = parts.setup.hexMap;
  const byHex = (list: Placed[]) => new Map(list.map((tower) => [grid.at(tower.hex), tower]));
  const built = byHex(seenIn(parts.shown.value.view).towers);
  if (!isDrafting(parts)) return built;

  const seat = parts.setup.seat ?? 0;
  const foreseen = byHex(parts.previewer.preview.value?.siege?.towers ?? [...built.values()]);
  const towers = new Map(
    [...built].filter(([hex, one]) => one.seat === seat && keptAt(parts, hex)),
  );
  for (const order of ordersOf(parts)) {
    if (order.type !== "tower") continue;
    const [hex, grade] = [grid.at(order.hex), gradeOf(order)];
    const first = { hex: order.hex, seat, target: "first", damage: 0 } as const;
    towers.set(hex, {
      ...first,
      ...towers.get(hex),
      ...grade,
      range: catalogue.numbers(grade).range,
    });
  }
  for (const [hex, tower] of foreseen) {
    const own = towers.get(hex);
    if (tower.seat !== seat) towers.set(hex, tower);
    else if (own?.kind === tower.kind) towers.set(hex, { ...own, range: tower.range });
  }
  return new Map(
    [...towers].map(([hex, tower]) => {
      const now = built.get(hex);
      const target = orderAt(parts, hex, "target")?.at ?? tower.target;
      return [
        hex,
        { ...tower, target, isPlanned: now?.kind !== tower.kind || now.level !== tower.level },
      ];
    }),
  );
}

export function spellsOn(parts: Showing): PlannedSpell[] {
  if (!isDrafting(parts)) return [];
  const seat = parts.setup.seat ?? 0;
  const others = parts.previewer.preview.value?.siege?.spells.filter((one) => one.seat !== seat);
  const own = ordersOf(parts).flatMap((order) =>
    order.type === "cast" ? { ...order, seat, when: order.when ?? 1 } : [],
  );
  return [...(others ?? []), ...own];
}
