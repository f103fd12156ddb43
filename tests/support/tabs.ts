// A model of one seat's tabs, the network and the server, for the machine that keeps orders.
import {
  type Lists,
  type OrderEvent,
  OrderMachine,
  type OrderRequest,
  type OrderState,
  type SavedList,
} from "../../web/src/game/orders/machine";

/** Orders are only names here, since the machine must not care what they are. */
export type List = readonly string[];

const beyond = (a: List, b: List) => a.filter((order) => !b.includes(order));

export const lists: Lists<List> = {
  empty: [],
  same: (a, b) => `${[...a].sort()}` === `${[...b].sort()}`,
  beyond,
  either: (a, b) => [...a, ...beyond(b, a)],
};

export const machine = new OrderMachine(lists);

const nothing: SavedList<List> = { orderSet: [], ready: false, revision: 0, isSubmitted: false };

export class ModelServer {
  turn = 1;
  readonly byTurn = new Map<number, SavedList<List>>();
  readonly tabs: Tab[] = [];
  /** Told of each list that is about to replace another. */
  onSave = (_tab: Tab, _before: List, _after: List) => {};

  savedIn(turn = this.turn) {
    return this.byTurn.get(turn) ?? nothing;
  }

  answer(tab: Tab, request: OrderRequest<List>): OrderEvent<List> {
    const held = this.savedIn(request.turn);
    if (request.type === "fetch") return { type: "fetched", request, saved: structuredClone(held) };
    if (request.turn !== this.turn) return { type: "too_late", request };
    if (request.replaces !== held.revision) return { type: "stale", request };
    if (request.submission.orderSet.includes("illegal")) return { type: "refused", request };

    this.onSave(tab, held.orderSet, request.submission.orderSet);
    const revision = held.revision + 1;
    this.byTurn.set(this.turn, { ...request.submission, revision, isSubmitted: true });
    this.tell({ type: "heard", turn: this.turn, revision });
    return { type: "accepted", request, revision };
  }

  endTurn() {
    this.tell({ type: "heard", turn: ++this.turn });
  }

  private tell(event: OrderEvent<List>) {
    for (const tab of this.tabs) if (tab.isConnected) tab.events.push(event);
  }
}

export class Tab {
  state: OrderState<List>;
  isConnected = true;
  /** On their way from the server. */
  events: OrderEvent<List>[] = [];
  /** Given up on, but they may yet arrive. */
  readonly strays: OrderRequest<List>[] = [];
  asking?: { request: OrderRequest<List>; reply?: OrderEvent<List> };

  constructor(
    private readonly server: ModelServer,
    copied?: Tab,
  ) {
    this.state = machine.start(server.turn, copied && machine.toStored(copied.state));
    server.tabs.push(this);
    this.openTurn();
  }

  dispatch(event: OrderEvent<List>) {
    this.state = machine.reduce(this.state, event);
  }

  /** One step of a request: it is sent, it is answered, or the answer arrives. False if idle. */
  stepRequest() {
    if (!this.asking) {
      const request = machine.next(this.state);
      this.asking = request && { request };
      return request !== undefined;
    }
    if (!this.isConnected) this.giveUp();
    else if (!this.asking.reply) this.asking.reply = this.server.answer(this, this.asking.request);
    else {
      this.dispatch(this.asking.reply);
      this.asking = undefined;
    }
    return true;
  }

  hearNext() {
    const event = this.events.shift();
    if (event) this.dispatch(event);
    return event !== undefined;
  }

  /** As the page does when it has heard of a later turn. */
  followTurn() {
    const isBehind = this.isConnected && this.state.heard.turn > this.state.turn;
    if (isBehind) this.openTurn();
    return isBehind;
  }

  disconnect() {
    this.isConnected = false;
    this.events = [];
    if (this.asking) this.giveUp();
  }

  reconnect() {
    this.isConnected = true;
    this.dispatch({ type: "heard", turn: this.server.turn });
  }

  reload() {
    this.disconnect();
    const stored = JSON.parse(JSON.stringify(machine.toStored(this.state) ?? null)) ?? undefined;
    this.state = machine.start(this.server.turn, stored);
    this.isConnected = true;
    this.openTurn();
  }

  private giveUp() {
    const { request, reply } = this.asking as NonNullable<Tab["asking"]>;
    if (!reply) this.strays.push(request);
    this.asking = undefined;
    this.dispatch({ type: "unanswered", request });
  }

  private openTurn() {
    const { server, state } = this;
    const request = { type: "fetch", turn: server.turn, gaps: state.gaps } as const;
    this.dispatch(machine.opening(state, request, server.savedIn(), server.savedIn(state.turn)));
  }
}
