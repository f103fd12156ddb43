import type { NewGame, Schemas } from "../api/types";
import { firstChoice, type MapChoice, mapFor } from "../maps/choice";

/** The create screen's choices, before they become a request. */
export interface Plan {
  name: string;
  seats: number;
  bots: number;
  skill: Schemas["Skill"];
  playing: boolean;
  turnSeconds: number;
  conquestPercent: number;
  fog: boolean;
  /** How many; 0 for each alone. */
  teams: number;
  map: MapChoice;
}

export interface PlanProps {
  plan: Plan;
  change(some: Partial<Plan>): void;
}

export const firstPlan: Plan = {
  name: "",
  seats: 4,
  bots: 0,
  skill: "normal",
  playing: true,
  turnSeconds: 7200,
  conquestPercent: 70,
  fog: false,
  teams: 0,
  map: firstChoice(),
};

/** The numbers of equal teams that the seats divide into. */
export function teamCounts(seats: number): number[] {
  return Array.from({ length: 24 }, (_, index) => index + 2).filter(
    (count) => count < seats && seats % count === 0,
  );
}

/** Seats are taken in order, so friends who join first are together, and the bots are together. */
function dealTeams({ seats, teams }: Plan): number[][] {
  if (!teamCounts(seats).includes(teams)) return [];
  const size = seats / teams;
  return Array.from({ length: teams }, (_, team) =>
    Array.from({ length: size }, (_, place) => team * size + place + 1),
  );
}

export async function requestFor(plan: Plan, creator: string): Promise<NewGame> {
  return {
    name: plan.name.trim() || `${creator}'s game`,
    seats: plan.seats,
    bots: plan.bots,
    skill: plan.skill,
    turn_seconds: plan.turnSeconds,
    map: await mapFor(plan.map, plan),
    rules: { conquest_percent: plan.conquestPercent, fog: plan.fog, teams: dealTeams(plan) },
    players: plan.playing ? [{ seat: 1, name: creator }] : [],
  };
}
