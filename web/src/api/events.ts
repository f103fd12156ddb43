import { signal } from "@preact/signals";
import { setClock } from "./clock";
import type { Schemas, ServerEvent } from "./types";
import { noticeBuild } from "./upgrade";

type Listener = (event: ServerEvent) => void;

const pingAfterMs = 5000;
const giveUpAfterMs = 6000;

/** False from when the socket is found dead until the server is heard again. */
export const online = signal(true);

const listeners = new Set<Listener>();
const greeters = new Set<() => void>();
const watched: string[] = [];
let socket: WebSocket | undefined;
let timer: number | undefined;
let failures = 0;

function after(milliseconds: number, action: () => void): void {
  clearTimeout(timer);
  timer = setTimeout(action, milliseconds);
}

export function send(message: Schemas["ClientMessage"]): void {
  if (socket?.readyState === WebSocket.OPEN) socket.send(JSON.stringify(message));
}

/** A socket whose traffic is dropped never closes, so silence is questioned. */
function ping(): void {
  send({ type: "ping" });
  after(giveUpAfterMs, distrustConnection);
}

function hear({ data }: MessageEvent<string>): void {
  failures = 0;
  online.value = true;
  after(pingAfterMs, ping);

  const event: ServerEvent = JSON.parse(data);
  if (event.type === "heartbeat") {
    setClock(event.now);
    noticeBuild(event.build);
  }
  for (const listener of [...listeners]) listener(event);
}

function hangUp(): void {
  if (!socket) return;
  socket.onopen = socket.onmessage = socket.onclose = null;
  socket.close();
  socket = undefined;
}

/** Opens a new socket. Watching again brings a `turn` event, on which each page catches up. */
export function reconnect(): void {
  hangUp();
  socket = new WebSocket(`${location.origin.replace("http", "ws")}/api/v1/events`);
  socket.onmessage = hear;
  socket.onclose = distrustConnection;
  socket.onopen = () => {
    for (const game of new Set(watched)) send({ type: "watch", game });
    for (const greet of greeters) greet();
    ping();
  };
  after(giveUpAfterMs * 2, distrustConnection);
}

/** Shows Offline and tries again, ever more slowly. Also for a request that got no reply. */
export function distrustConnection(): void {
  hangUp();
  online.value = false;
  after(Math.min(500 * 2 ** failures++, 8000) * (0.75 + Math.random() / 2), reconnect);
}

/** Hears every event until the returned function is called. */
export function listen(listener: Listener): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

/** Runs now if the socket is open, and whenever one opens, until the returned function is called. */
export function onEachSocket(greet: () => void): () => void {
  greeters.add(greet);
  if (socket?.readyState === WebSocket.OPEN) greet();
  return () => greeters.delete(greet);
}

/** Hears one game's events until the returned function is called. */
export function watch(game: string, listener: Listener): () => void {
  watched.push(game);
  send({ type: "watch", game });
  const stop = listen((event) => {
    if ("game" in event && event.game === game) listener(event);
  });
  return () => {
    stop();
    watched.splice(watched.indexOf(game), 1);
    if (!watched.includes(game)) send({ type: "unwatch", game });
  };
}

function wake(): void {
  if (document.hidden) return;
  if (online.value) ping();
  else reconnect();
}

addEventListener("online", wake);
addEventListener("offline", wake);
document.addEventListener("visibilitychange", wake);
