import { http } from "../api/http";
import type { Coord, Game, Schemas } from "../api/types";
import type { paths } from "../generated/api";
import { t } from "../text/t";

export type Message = Schemas["Message"];
export type SignalCode = Schemas["SignalCode"];

/** Whom a message is for. */
export type Audience = "all" | "team" | number[];

export const signalMeanings: Record<SignalCode, string> = {
  MAYDAY: t("talk.signal.mayday"),
  ASSIST: t("talk.signal.assist"),
  SELLING: t("talk.signal.selling"),
  BUYING: t("talk.signal.buying"),
  MEDICAL: t("talk.signal.medical"),
  BOUNTY: t("talk.signal.bounty"),
};

export const signalCodes = Object.keys(signalMeanings) as SignalCode[];

export type MessageQuery = NonNullable<paths["/games/{id}/messages"]["get"]["parameters"]["query"]>;

/** A game, a clan, or with neither the lobby. */
export interface Room {
  game?: string;
  clan?: string;
}

export function fetchMessages(
  { game, clan }: Room,
  query: MessageQuery,
): Promise<Schemas["MessageList"]> {
  if (clan) return http.GET("/clans/{id}/messages", { params: { path: { id: clan }, query } });
  if (!game) return http.GET("/lobby/messages", { params: { query } });
  return http.GET("/games/{id}/messages", { params: { path: { id: game }, query } });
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
  { game, clan }: Room,
  text: string,
  address: Address,
): Promise<Message> {
  if (clan)
    return http.create("/clans/{id}/messages", { params: { path: { id: clan } }, body: { text } });
  if (!game) return http.create("/lobby/messages", { body: { text } });
  return http.create("/games/{id}/messages", {
    params: { path: { id: game } },
    body: { text, ...addressed(address) },
  });
}

export function sendSignal(
  game: string,
  signal: { code: SignalCode; hex: Coord; text: string },
  address: Address,
): Promise<Message> {
  return http.create("/games/{id}/signals", {
    params: { path: { id: game } },
    body: { ...signal, ...addressed(address) },
  });
}

export function markRead(game: string, through: string): Promise<void> {
  return http.PUT("/games/{id}/messages/read", {
    params: { path: { id: game } },
    body: { through },
  });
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
