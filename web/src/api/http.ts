import { signal } from "@preact/signals";
import createClient, { type MaybeOptionalInit } from "openapi-fetch";
import { pause } from "../base/pause";
import type { paths } from "../generated/api";
import { sentence } from "../text/format";
import { describeFieldError } from "./fieldError";
import { NoReply, Refusal } from "./refusal";
import type { Completed, Schemas } from "./types";
import { noticeBuild } from "./upgrade";

type Method = "get" | "post" | "put" | "patch" | "delete";

type PathWith<Way extends Method> = {
  [Path in keyof paths]: paths[Path] extends Record<Way, object> ? Path : never;
}[keyof paths];

type Success<Responses> = Responses[keyof Responses & (200 | 201 | 202 | 204)];
type JsonOf<Response> = Response extends { content: { "application/json": infer Body } }
  ? Body
  : undefined;

type Reply<Operation> = Operation extends { responses: infer Responses }
  ? Completed<JsonOf<Success<Responses>>>
  : never;

interface Timeout {
  /** How long to wait for the reply. */
  timeoutSeconds?: number;
}

type Options<Init> = NonNullable<Init> & Timeout extends infer All
  ? object extends All
    ? [All?]
    : [All]
  : never;

/** Gives the reply's body, or throws a Refusal. */
type Call<Way extends Method> = <Path extends PathWith<Way>>(
  path: Path,
  ...options: Options<MaybeOptionalInit<paths[Path], Way>>
) => Promise<Reply<paths[Path][Way]>>;

type AnyOptions = Timeout & { headers?: Record<string, string> };

/** Rises when the server does not know the caller, whose sign-in may have been ended elsewhere. */
export const unauthorizedCount = signal(0);

/** How many requests wait to be sent again, because the server had too much to do. */
export const busyRetries = signal(0);

const triesWhenOverloaded = 4;

// The server wants this type even of a request with no body, which a foreign page cannot send.
const client = createClient<Record<string, Record<Method, object>>>({
  baseUrl: "/api/v1",
  headers: { "Content-Type": "application/json", "Accept-Language": document.documentElement.lang },
});

async function sendOnce(
  method: Method,
  path: string,
  { timeoutSeconds = 15, ...init }: AnyOptions,
) {
  const abort = new AbortController();
  const timer = setTimeout(() => abort.abort(), timeoutSeconds * 1000);
  try {
    return await client.request(method, path, { ...init, signal: abort.signal });
  } catch {
    throw new NoReply();
  } finally {
    clearTimeout(timer);
  }
}

function refusalOf(
  { code, detail, member, problems }: Schemas["Problem"],
  status: number,
): Refusal {
  const cause = detail.slice(member?.length).replace(/^\s*[:：]\s*/, "");
  const fieldError = member ? { member, cause } : undefined;
  const message = fieldError
    ? describeFieldError(fieldError)
    : (problems?.[0]?.message ?? sentence(detail));
  return new Refusal(message, code, status, fieldError);
}

function isProblem(error: unknown): error is Schemas["Problem"] {
  return typeof error === "object" && error !== null && "code" in error;
}

async function send(method: Method, path: string, options: AnyOptions = {}): Promise<unknown> {
  for (let tries = 1; ; tries++) {
    const { data, error, response } = await sendOnce(method, path, options);
    noticeBuild(response.headers.get("Hexmarch-Build"));
    if (response.ok) return data;

    // Anything else comes from a proxy on the way.
    const problem: unknown = error;
    if (!isProblem(problem)) throw new NoReply();
    // It was never begun. To reconnect and fetch all again would only add to the server's load.
    if (problem.code === "overloaded" && tries < triesWhenOverloaded) {
      busyRetries.value++;
      await pause(1000 * Number(response.headers.get("Retry-After") ?? 2));
      busyRetries.value--;
      continue;
    }
    if (response.status > 500) throw new NoReply();
    if (response.status === 401 && path !== "/me") unauthorizedCount.value++;
    throw refusalOf(problem, response.status);
  }
}

/** `crypto.randomUUID` does not exist over plain HTTP. */
function randomKey(): string {
  const bytes = crypto.getRandomValues(new Uint8Array(20));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
}

async function create(path: string, options: AnyOptions): Promise<unknown> {
  const keyed = { ...options, headers: { "Idempotency-Key": randomKey() }, timeoutSeconds: 60 };
  for (let tries = 1; ; tries++) {
    try {
      return await send("post", path, keyed);
    } catch (error) {
      if (!(error instanceof NoReply) || tries === 3) throw error;
      await pause(tries * 500);
    }
  }
}

function callOf<Way extends Method>(method: Way): Call<Way> {
  return send.bind(undefined, method) as Call<Way>;
}

/** The routes under /api/v1, typed by the schema. The cookie says who asks. */
export const http = {
  GET: callOf("get"),
  POST: callOf("post"),
  PUT: callOf("put"),
  PATCH: callOf("patch"),
  DELETE: callOf("delete"),
  /** A POST that makes one thing, even if a lost reply means that it is sent again. */
  create: create as Call<"post">,
};

export function replacing(revision: number): { "If-Match": string } {
  return { "If-Match": `"${revision}"` };
}
