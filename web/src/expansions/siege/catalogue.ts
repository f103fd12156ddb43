import { http } from "../../api/http";
import type { Schemas } from "../../api/types";

export type Content = Schemas["SiegeContent"];
export type TowerKind = Schemas["TowerKind"];
export type Level = Schemas["TowerLevel"];
export type Spell = Schemas["SpellKind"];
export type Aim = Schemas["TowerAim"];

export const aims: readonly Aim[] = ["first", "strongest", "weakest"];

/** A kind of tower at one of its levels. */
export interface Grade {
  kind: string;
  level: number;
}

/** The numbers of one version, for showing prices and ranges. Only the server judges orders. */
export class Catalogue {
  constructor(readonly content: Content) {}

  static async load(version?: number): Promise<Catalogue> {
    return new Catalogue(await http.GET("/siege", { params: { query: { version } } }));
  }

  tower(kind: string): TowerKind | undefined {
    return this.content.towers.find(({ id }) => id === kind);
  }

  numbers({ kind, level }: Grade): Level {
    return this.tower(kind)?.levels[level - 1] ?? { cost: 0, range: 0 };
  }

  hasLevels(kind: string): boolean {
    return (this.tower(kind)?.levels.length ?? 0) > 1;
  }

  spell(id: string): Spell | undefined {
    return this.content.spells.find((spell) => spell.id === id);
  }

  creep(id: string): Schemas["CreepKind"] | undefined {
    return this.content.creeps.find((creep) => creep.id === id);
  }

  /** With no kind, the first kinds. */
  after(kind?: string): TowerKind[] {
    return this.content.towers.filter(({ from }) => (from ?? undefined) === kind);
  }

  /** From a first kind down to this one. */
  lineTo(kind?: string): string[] {
    return kind ? [...this.lineTo(this.tower(kind)?.from ?? undefined), kind] : [];
  }

  /** The price of every step up to it. */
  worth(grade?: Grade): number {
    if (!grade) return 0;
    const steps = this.lineTo(grade.kind).flatMap(
      (kind) => this.tower(kind)?.levels.slice(0, grade.level) ?? [],
    );
    return steps.reduce((sum, { cost }) => sum + cost, 0);
  }

  refund(grade: Grade): number {
    return Math.floor((this.worth(grade) * this.content.refund_percent) / 100);
  }

  /** Whether a tower is this grade, or can be upgraded to it. */
  reaches(from: Grade | undefined, to: Grade): boolean {
    if (!from) return true;
    return from.kind === to.kind
      ? from.level <= to.level
      : this.lineTo(to.kind).includes(from.kind);
  }
}
