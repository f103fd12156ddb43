import { Agent, request } from "node:http";
import { json } from "node:stream/consumers";
import { adminToken, type Server } from "../../tests/support/server";

// The timeout is shorter than any server's, so that none closes a connection as it is reused.
const agent = new Agent({ keepAlive: true, timeout: 3000 });

/** Far cheaper than fetch, and than the tests' client, which checks replies against the schema. */
export function send<T>(url: string, token: string, method: string, body?: unknown): Promise<T> {
  const headers = { authorization: `Bearer ${token}`, "content-type": "application/json" };
  return new Promise((resolve, reject) => {
    const sent = request(url, { method, headers, agent }, (reply) => {
      json(reply).then((parsed) => {
        if ((reply.statusCode ?? 500) < 300) resolve(parsed as T);
        else reject(new Error(`${method} ${url}: ${JSON.stringify(parsed)}`));
      }, reject);
    });
    sent.on("error", reject).end(JSON.stringify(body));
  });
}

/** Reads a reply to its end, and keeps none of it. The status is 0 if it was broken off. */
export function discard(
  url: string,
  token: string,
  method: string,
  body: Buffer | undefined,
  signal: AbortSignal,
): Promise<{ status: number; location?: string }> {
  const headers = token ? { authorization: `Bearer ${token}` } : {};
  return new Promise((resolve) => {
    const sent = request(url, { method, headers, agent, signal }, (reply) => {
      const { statusCode = 0, headers: given } = reply;
      reply.resume().on("close", () => {
        resolve({ status: reply.complete ? statusCode : 0, location: given.location });
      });
    });
    sent.on("error", () => resolve({ status: 0 })).end(body);
  });
}

/** Calls Hexmarch's API as the holder of a token. A refusal is thrown. */
export function caller(server: Server, token = adminToken) {
  return <T>(method: string, path: string, body?: unknown) =>
    send<T>(`${server.url}/api/v1${path}`, token, method, body);
}

/** The results are in the order of the items. */
export async function inParallel<T, R>(
  items: T[],
  work: (item: T) => Promise<R>,
  atOnce = 32,
): Promise<R[]> {
  const results: R[] = [];
  const queue = items.entries();
  const worker = async () => {
    for (const [at, item] of queue) results[at] = await work(item);
  };
  await Promise.all(Array.from({ length: atOnce }, worker));
  return results;
}
