import type { Report, Schemas } from "../../api/types";
import type { OrderDescription } from "../../game/commands/expansion";
import type { Parts } from "../../game/commands/parts";
import { formatNumber, joinSentences, joinWithDots } from "../../text/format";
import { t } from "../../text/t";
import type { Aim, Catalogue, Grade, Spell } from "./catalogue";
import { gradeOf, type SiegeOrder, waveOf } from "./field";
import type { Trial } from "./siege";

const ticksPerSecond = 10;

export const towerName = (id: string): string => t("siege.tower.name", { id });
export const spellName = (id: string): string => t("siege.spell.name", { id });
export const creepTrait = (id: string): string => t("siege.creep.trait", { id });
export const aimName = (aim: Aim): string => t("siege.aim", { aim });
export const difficultyName = (difficulty: string): string => t("siege.difficulty", { difficulty });

export function packName({ creep, boss }: { creep: string; boss: boolean }): string {
  const name = t("siege.creep.name", { id: creep });
  return boss ? t("siege.creep.boss", { name }) : name;
}

export function gradeName(catalogue: Catalogue, { kind, level }: Grade): string {
  return catalogue.hasLevels(kind)
    ? t("siege.tower.atLevel", { name: towerName(kind), level })
    : towerName(kind);
}

export function shortNumber(number: number): string {
  return formatNumber(number, number < 10_000 ? {} : { notation: "compact" });
}

export function towerUse(catalogue: Catalogue, grade: Grade): string {
  const {
    targets = 1,
    burn = 0,
    poison = 0,
    expose = 0,
    slow = 0,
    stun = 0,
    might = 0,
    reach = 0,
    haste = 0,
    mana = 0,
    bonus_each = 0,
  } = catalogue.numbers(grade);
  return t("siege.tower.does", {
    id: grade.kind,
    targets,
    burn: burn * ticksPerSecond,
    poison: poison * ticksPerSecond,
    expose,
    slow,
    stun,
    might,
    reach,
    haste,
    mana,
    bonus: bonus_each,
  });
}

export function towerNumbers(catalogue: Catalogue, grade: Grade, range?: number): string {
  const { damage = 0, reload = 0, ...numbers } = catalogue.numbers(grade);
  const harm = catalogue.tower(grade.kind)?.harm ?? "";
  return joinWithDots([
    damage > 0 &&
      t("siege.tower.damage", { damage: Math.round((damage * ticksPerSecond) / reload), harm }),
    t("siege.tower.range", { range: range ?? numbers.range }),
  ]);
}

export function spellUse({ id, slow = 0, damage = 0, haste = 0, ticks = 0 }: Spell): string {
  return t("siege.spell.does", { id, slow, damage, haste, seconds: ticks / ticksPerSecond });
}

export function describeOrder(
  catalogue: Catalogue,
  { setup }: Parts<"setup">,
  order: SiegeOrder,
): OrderDescription {
  const [hex, at] = [setup.hexMap.grid.at(order.hex), order.hex.join(",")];
  switch (order.type) {
    case "tower":
      return {
        hex,
        title: t("siege.order.tower", { name: gradeName(catalogue, gradeOf(order)), at }),
        details: towerNumbers(catalogue, gradeOf(order)),
      };
    case "raze":
      return { hex, title: t("siege.order.raze", { at }) };
    case "target":
      return { hex, title: t("siege.order.target", { at, aim: aimName(order.at) }) };
    case "cast":
      return {
        hex,
        title: t("siege.order.cast", { name: spellName(order.spell), at }),
        details: t("siege.spell.when", { count: order.when ?? 1 }),
      };
  }
}

/** Nothing where there is only one road. */
export function lossesByRoad(lost: readonly number[]): string {
  if (lost.length < 2) return "";
  return joinSentences(
    lost.map((lives, road) => lives > 0 && t("siege.lostOnRoad", { road: road + 1, lives })),
  );
}

export function total(numbers: readonly number[]): number {
  return numbers.reduce((sum, number) => sum + number, 0);
}

export function summarise(report: Report): string {
  const wave = waveOf(report);
  if (!wave) return "";
  const gold = wave.incomes[0]?.gold ?? 0;
  return joinSentences([
    t("siege.summary", { wave: wave.wave, lives: total(wave.lost), left: wave.lives }),
    wave.lives > 0 && t("siege.income", { gold }),
  ]);
}

export function describeTrial({ lost, lives }: Trial): string {
  return joinSentences([
    t("siege.forecast.outcome", { lives: total(lost), left: lives }),
    lossesByRoad(lost),
  ]);
}

export function describePack(pack: Schemas["CreepPack"]): string {
  return t("siege.pack", {
    name: packName(pack),
    count: pack.count,
    health: pack.health,
    trait: creepTrait(pack.creep),
  });
}
