import type { NewGame, Schemas } from "../../api/types";
import { firstChoice, type MapChoice, mapFor } from "../../maps/choice";
import { ownZone } from "../../ui/times";

export type Day = NonNullable<Schemas["Quiet"]["days"]>[number];

/** The create screen's choices, before they become a request. */
export interface Plan {
  name: string;
  map: MapChoice;

  seats: number;
  /** Whether the creator has set `seats`. Until then it follows the names that are given. */
  seatsChosen: boolean;
  bots: number;
  skill: Schemas["Skill"];
  /** How many; 0 for each alone. */
  teams: number;
  playing: boolean;
  ownBots: string[];
  challenge: string[];

  turnSeconds: number;
  early: boolean;
  zone: string;
  quiet: boolean;
  quietFrom: string;
  quietTo: string;
  quietDays: Day[];
  daily: boolean;
  dailyAt: string;
  /** As a datetime-local input has it; null to start when full. */
  startsAt: string | null;
  rollCall: boolean;

  conquestPercent: number;
  turnLimit: number | null;
  fog: boolean;

  private: boolean;
  anonymous: boolean;
  talk: Schemas["Talk"];
  /** Null leaves it to the server. */
  rated: boolean | null;
  minReliability: number;
}

export interface PlanProps {
  plan: Plan;
  change(some: Partial<Plan>): void;
}

export const presets = [
  {
    name: "Blitz",
    about: "1 minute a turn",
    sets: { turnSeconds: 60, quiet: false, rollCall: true },
  },
  {
    name: "Classic",
    about: "2 hours, quiet at night",
    sets: { turnSeconds: 7200, quiet: true, rollCall: false },
  },
  {
    name: "Daily",
    about: "1 day a turn",
    sets: { turnSeconds: 86400, quiet: false, rollCall: false },
  },
] satisfies { name: string; about: string; sets: Partial<Plan> }[];

export function firstPlan(): Plan {
  return {
    name: "",
    map: firstChoice(),
    seats: 4,
    seatsChosen: false,
    bots: 0,
    skill: "normal",
    teams: 0,
    playing: true,
    ownBots: [],
    challenge: [],
    turnSeconds: 7200,
    early: true,
    zone: ownZone,
    quiet: true,
    quietFrom: "23:00",
    quietTo: "07:00",
    quietDays: [],
    daily: false,
    dailyAt: "20:00",
    startsAt: null,
    rollCall: false,
    conquestPercent: 70,
    turnLimit: null,
    fog: false,
    private: false,
    anonymous: false,
    talk: "all",
    rated: null,
    minReliability: 0,
  };
}

export function lastsWholeDays({ turnSeconds }: Plan): boolean {
  return turnSeconds % 86400 === 0;
}

export function endsDaily(plan: Plan): boolean {
  return plan.daily && lastsWholeDays(plan);
}

function challenged({ challenge }: Plan): string[] {
  return challenge.map((name) => name.trim()).filter(Boolean);
}

/** The seats that are spoken for by accounts. */
export function namedSeats(plan: Plan): number {
  return Number(plan.playing) + plan.ownBots.length + challenged(plan).length;
}

/** The numbers of equal teams that the seats divide into. */
export function teamCounts(seats: number): number[] {
  return Array.from({ length: 24 }, (_, index) => index + 2).filter(
    (count) => count < seats && seats % count === 0,
  );
}

/** Seats are taken in order, so friends who join first are together, and so are the bots. */
function dealTeams({ seats, teams }: Plan): number[][] {
  if (!teamCounts(seats).includes(teams)) return [];
  const size = seats / teams;
  return Array.from({ length: teams }, (_, team) =>
    Array.from({ length: size }, (_, place) => team * size + place + 1),
  );
}

function quietOf(plan: Plan): Schemas["Quiet"] | undefined {
  const hours = plan.quiet && !endsDaily(plan) && { from: plan.quietFrom, to: plan.quietTo };
  const days = plan.quietDays.length > 0 && { days: plan.quietDays };
  return hours || days ? { zone: plan.zone, ...hours, ...days } : undefined;
}

/** `seated` are the names of those who have a seat from the first. */
export async function requestFor(plan: Plan, seated: string[]): Promise<NewGame> {
  const challenge = challenged(plan);
  return {
    name: plan.name.trim(),
    map: await mapFor(plan.map, plan),
    seats: plan.seats,
    bots: plan.bots,
    skill: plan.skill,
    players: seated.map((name, index) => ({ seat: index + 1, name })),
    challenge: challenge.length > 0 ? challenge : undefined,
    turn_seconds: plan.turnSeconds,
    early: plan.early,
    quiet: quietOf(plan),
    daily: endsDaily(plan) ? { zone: plan.zone, at: plan.dailyAt } : undefined,
    starts_at: plan.startsAt ? new Date(plan.startsAt).toISOString() : undefined,
    // Someone who starts a game alone against bots is plainly there.
    roll_call: plan.rollCall && (plan.seats - plan.bots > 1 || plan.startsAt !== null),
    rules: {
      conquest_percent: plan.conquestPercent,
      turn_limit: plan.turnLimit,
      fog: plan.fog,
      teams: dealTeams(plan),
    },
    private: plan.private,
    anonymous: plan.anonymous,
    talk: plan.talk,
    rated: plan.rated ?? undefined,
    min_reliability: plan.minReliability,
  };
}
