import { signal } from "@preact/signals";
import { sentence } from "../ui/words";
import { type Fault, inPlainWords } from "./faults";
import type { Schemas } from "./types";
import { noticeBuild } from "./upgrade";

/** Something that cannot be done. The message is for the player, and says what to do next. */
export class Refusal extends Error {
  constructor(
    message: string,
    readonly code = "refused",
    readonly status?: number,
    /** The member of the request that is at fault, and what is wrong with it. */
    readonly fault?: Fault,
  ) {
    super(message);
  }
}

/** The request may or may not have been carried out. */
export class NoReply extends Refusal {
  constructor() {
    super("The server does not answer. Check your connection and try again.", "no_reply");
  }
}

export function hasCode(error: unknown, code: string): boolean {
  return error instanceof Refusal && error.code === code;
}

/** Whether the same request may well succeed in a while. */
export function isWorthRetrying(error: unknown): boolean {
  return error instanceof NoReply || (error instanceof Refusal && error.status === 429);
}

export function messageOf(error: unknown): string {
  if (error instanceof Refusal) return error.message;
  console.error(error);
  return "Something went wrong in this page. Reload it and try again.";
}

interface Options {
  /** A Blob is sent as it is; anything else as JSON. */
  body?: unknown;
  headers?: Record<string, string>;
  /** Seconds to wait for the reply to begin. */
  patience?: number;
}

/** Rises when the server does not know the caller, whose sign-in may have been ended elsewhere. */
export const timesUnknown = signal(0);

/** How many requests wait to be sent again, because the server had too much to do. */
export const turnedAway = signal(0);

const triesWhenOverloaded = 4;

function pause(milliseconds: number): Promise<void> {
  return new Promise((resume) => setTimeout(resume, milliseconds));
}

async function exchange(
  method: string,
  path: string,
  { body, headers, patience = 15 }: Options,
): Promise<[reply: Response, parsed: unknown]> {
  const abort = new AbortController();
  const timer = setTimeout(() => abort.abort(), patience * 1000);
  try {
    const reply = await fetch(`/api/v1${path}`, {
      method,
      headers: { "Content-Type": "application/json", ...headers },
      body: body instanceof Blob ? body : JSON.stringify(body),
      signal: abort.signal,
    });
    return [reply, reply.status === 204 ? undefined : await reply.json()];
  } catch {
    throw new NoReply();
  } finally {
    clearTimeout(timer);
  }
}

/** Calls a route under /api/v1. The cookie says who asks. */
export async function request<Reply>(
  method: string,
  path: string,
  options: Options = {},
): Promise<Reply> {
  for (let tries = 1; ; tries++) {
    const [reply, parsed] = await exchange(method, path, options);
    noticeBuild(reply.headers.get("Hexmarch-Build"));
    if (reply.ok) return parsed as Reply;

    const { code, detail, member, problems } = parsed as Schemas["Problem"];
    // It was never begun. To reconnect and fetch all again would only add to the server's load.
    if (code === "overloaded" && tries < triesWhenOverloaded) {
      turnedAway.value++;
      await pause(1000 * Number(reply.headers.get("Retry-After") ?? 2));
      turnedAway.value--;
      continue;
    }
    if (reply.status > 500) throw new NoReply();
    if (reply.status === 401 && path !== "/me") timesUnknown.value++;
    const fault = member ? { member, cause: detail.slice(`${member}: `.length) } : undefined;
    const message = fault ? inPlainWords(fault) : (problems?.[0]?.message ?? sentence(detail));
    throw new Refusal(message, code, reply.status, fault);
  }
}

/** `crypto.randomUUID` does not exist over plain HTTP. */
function randomKey(): string {
  const bytes = crypto.getRandomValues(new Uint8Array(20));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
}

/** A POST that makes one thing, even if a lost reply means that it is sent again. */
export async function create<Reply>(path: string, body: unknown): Promise<Reply> {
  const options = { body, headers: { "Idempotency-Key": randomKey() }, patience: 60 };
  for (let attempt = 1; ; attempt++) {
    try {
      return await request<Reply>("POST", path, options);
    } catch (error) {
      if (!(error instanceof NoReply) || attempt === 3) throw error;
      await pause(attempt * 500);
    }
  }
}

export function replacing(revision: number): Record<string, string> {
  return { "If-Match": `"${revision}"` };
}
