import type { Client } from "./client";

export const lobby = { path: "/lobby" };
export type Room = { path: string };

export const say = (who: Client, room: Room, text: string, more = {}) =>
  who.ok("POST", `${room.path}/messages`, { text, ...more });
export const trySaying = (who: Client, room: Room, body: object = { text: "Hello" }) =>
  who.outcome("POST", `${room.path}/messages`, body);
export const trySignal = (who: Client, room: Room, more = {}) =>
  who.outcome("POST", `${room.path}/signals`, { code: "MAYDAY", hex: [1, 0], ...more });

/** The texts of one page, the oldest first. */
export async function heard(who: Client, room: Room, query = "") {
  const { messages } = await who.get(`${room.path}/messages${query}`);
  return messages.map(({ text }: any) => text).reverse();
}

export async function unread(who: Client) {
  return (await who.get("/me/unread")).games.map(({ count, direct }: any) => [count, direct]);
}

export async function notices(who: Client) {
  const all = (await who.get("/me/notices")).notices;
  return JSON.stringify(all.filter(({ notice }: any) => notice.kind === "message"));
}

/** Opens a socket, and gives a function that lists the messages hinted at since its last call. */
export async function hints(who: Client, game?: string) {
  const events = await who.listen();
  if (game) await events.watch(game);
  return async () => {
    const posted = (await events.drain()).filter(({ what }) => what === "posted");
    return [...new Set(posted.map(({ id }) => id))];
  };
}
