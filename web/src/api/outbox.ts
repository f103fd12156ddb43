// Confirmed orders that have not reached the server. They are sent from whatever page is open.
import { recall, remember } from "../ui/storage";
import { toast } from "../ui/toasts";
import { distrustConnection } from "./events";
import { GameApi } from "./games";
import { hasCode, isWorthRetrying, messageOf } from "./http";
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
  return recall(`outbox ${user}`) ?? {};
}

/** Undefined takes the game's list out. */
export function putInOutbox(user: string | undefined, game: string, unsent?: Unsent): void {
  remember(`outbox ${user}`, { ...readOutbox(user), [game]: unsent });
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
  return `${orders.map((order) => JSON.stringify(order, Object.keys(order).sort())).sort()}`;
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
      const why = hasCode(error, "stale_revision") ? "Others were saved since." : messageOf(error);
      return toast(`Your orders for ${name} were not saved. ${why} The game has your draft.`, true);
    }
  }
  toast(`Your orders for ${name} are saved.`);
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
      distrustConnection();
    }
    held.splice(held.indexOf(game), 1);
  }
}
