import { signal } from "@preact/signals";
import { setClock } from "../base/clock";
import type { Schemas, ServerEvent } from "./types";
import { noticeBuild } from "./upgrade";

type Listener = (event: ServerEvent) => void;

/** With it the server knows which socket needs no news of a save. */
export const tab = `${Math.random()}`;

const pingAfterMs = 5000;
const giveUpAfterMs = 6000;

/** False from when the socket is found dead until the server is heard again. */
export const online = signal(true);

const listeners = new Set<Listener>();
const openHandlers = new Set<() => void>();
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
  after(giveUpAfterMs, markOffline);
}

function handleEvent({ data }: MessageEvent<string>): void {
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

function closeSocket(): void {
  if (!socket) return;
  socket.onopen = socket.onmessage = socket.onclose = null;
  socket.close();
  socket = undefined;
}

/** Opens a new socket. Watching again brings a `turn` event, on which each page catches up. */
export function reconnect(): void {
  closeSocket();
  socket = new WebSocket(`${location.origin.replace("http", "ws")}/api/v1/events`);
  socket.onmessage = handleEvent;
  socket.onclose = markOffline;
  socket.onopen = () => {
    for (const game of new Set(watched)) send({ type: "watch", game, tab });
    for (const onOpen of openHandlers) onOpen();
    ping();
  };
  after(giveUpAfterMs * 2, markOffline);
}

/** Shows Offline and tries again, ever more slowly. Also for a request that got no reply. */
export function markOffline(): void {
  closeSocket();
  online.value = false;
  after(Math.min(500 * 2 ** failures++, 8000) * (0.75 + Math.random() / 2), reconnect);
}

/** Hears every event until the returned function is called. */
export function listen(listener: Listener): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

/** Runs now if the socket is open, and whenever one opens, until the returned function is called. */
export function onEachSocket(onOpen: () => void): () => void {
  openHandlers.add(onOpen);
  if (socket?.readyState === WebSocket.OPEN) onOpen();
  return () => openHandlers.delete(onOpen);
}

/** Hears one game's events until the returned function is called. */
export function watch(game: string, listener: Listener): () => void {
  watched.push(game);
  send({ type: "watch", game, tab });
  const stop = listen((event) => {
    if ("game" in event && event.game === game) listener(event);
  });
  return () => {
    stop();
    watched.splice(watched.indexOf(game), 1);
    if (!watched.includes(game)) send({ type: "unwatch", game });
  };
}

function checkConnection(): void {
  if (document.hidden) return;
  if (online.value) ping();
  else reconnect();
}

addEventListener("online", checkConnection);
addEventListener("offline", checkConnection);
document.addEventListener("visibilitychange", checkConnection);
