// Confirmed orders that have not reached the server. They are sent from whatever page is open.

import { canonicalJson } from "../base/canonicalJson";
import { readStored, writeStored } from "../base/storage";
import { toast } from "../base/toast";
import { t } from "../text/t";
import { markOffline } from "./events";
import { GameApi } from "./games";
import { hasCode, isWorthRetrying, messageOf } from "./refusal";
import type { Order, Schemas } from "./types";

interface Unsent {
  /** The game's. */
  name: string;
  turn: number;
  replaces: number;
  body: Schemas["OrdersChange"];
}

/** The games whose own page is open, and sees to their orders. */
const held: string[] = [];
let sendAgain = (): void => undefined;

function readOutbox(user?: string): Record<string, Unsent | undefined> {
  return readStored(`outbox ${user}`) ?? {};
}

/** Undefined takes the game's list out. */
export function putInOutbox(user: string | undefined, game: string, unsent?: Unsent): void {
  writeStored(`outbox ${user}`, { ...readOutbox(user), [game]: unsent });
}

/** Leaves a game's list alone until the returned function is called. */
export function holdOutbox(game: string): () => void {
  held.push(game);
  return () => {
    held.splice(held.indexOf(game), 1);
    sendAgain();
  };
}

function spelledOut(orders: Order[]): string {
  return `${orders.map((order) => canonicalJson(order)).sort()}`;
}

async function deliver(game: string, { name, turn, replaces, body }: Unsent): Promise<void> {
  const api = new GameApi(game);
  try {
    await api.save(turn, body, replaces);
  } catch (error) {
    if (isWorthRetrying(error)) throw error;
    // It may have arrived before, and only the reply been lost.
    const saved = await api.orders(turn).catch(() => undefined);
    if (!saved || saved.covered || spelledOut(saved.orders) !== spelledOut(body.orders)) {
      const why = hasCode(error, "stale_revision") ? t("orders.outbox.stale") : messageOf(error);
      return toast(t("orders.outbox.notSaved", { name, why }), true);
    }
  }
  toast(t("orders.outbox.saved", { name }));
}

/** Call it whenever the connection is made. */
export async function sendOutbox(user?: string): Promise<void> {
  sendAgain = () => void sendOutbox(user);
  for (const [game, unsent] of Object.entries(readOutbox(user))) {
    if (!unsent || held.includes(game)) continue;
    held.push(game);
    try {
      await deliver(game, unsent);
      const isSame = JSON.stringify(readOutbox(user)[game]) === JSON.stringify(unsent);
      if (isSame) putInOutbox(user, game);
    } catch {
      markOffline();
    }
    held.splice(held.indexOf(game), 1);
  }
}
