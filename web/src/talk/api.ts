import { create, request } from "../api/http";
import type { Coord, Game, Schemas } from "../api/types";

export type Message = Schemas["Message"];
export type SignalCode = Schemas["SignalCode"];

/** Whom a message is for. */
export type Audience = "all" | "team" | number[];

export const signalMeanings: Record<SignalCode, string> = {
  MAYDAY: "I am in danger here",
  ASSIST: "Help me here",
  SELLING: "I would give this up",
  BUYING: "I want this",
  MEDICAL: "Supply is short here",
  BOUNTY: "Take this, and I owe you",
};

export const signalCodes = Object.keys(signalMeanings) as SignalCode[];

/** With no game, the lobby's. */
export function messagesPath(game?: string): string {
  return game ? `/games/${game}/messages` : "/lobby/messages";
}

/** A reply is for the same people, and so must not reach a substitute in one of their seats. */
export interface Address {
  to: Audience;
  replyTo?: string;
}

function addressed({ to, replyTo }: Address): Omit<Schemas["NewMessage"], "text"> {
  if (replyTo) return { reply_to: replyTo };
  if (to === "all") return {};
  return to === "team" ? { team: true } : { to };
}

export function sendMessage(
  game: string | undefined,
  text: string,
  address: Address,
): Promise<Message> {
  return create(messagesPath(game), { text, ...addressed(address) });
}

export function sendSignal(
  game: string,
  signal: { code: SignalCode; hex: Coord; text: string },
  address: Address,
): Promise<Message> {
  return create(`/games/${game}/signals`, { ...signal, ...addressed(address) });
}

export function markRead(game: string, through: string): Promise<void> {
  return request("PUT", `${messagesPath(game)}/read`, { body: { through } });
}

function isUnderWay({ status }: Game): boolean {
  return status === "running" || status === "paused";
}

/** Whether the viewer has any of a game's talk to read. */
export function hasTalk(game: Game): boolean {
  if (game.talk === "none") return false;
  if (game.status === "open") return game.talk === "all" && !game.anonymous;
  return game.my_seat !== null || !game.rules.fog || !isUnderWay(game);
}

export function maySignal(game: Game): boolean {
  const player = game.players.find(({ seat }) => seat === game.my_seat);
  return hasTalk(game) && isUnderWay(game) && !!player && !player.out && !player.resigned;
}
