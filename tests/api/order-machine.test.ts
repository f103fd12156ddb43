// The client's state of orders, under seeded random edits, tabs, lost replies and deadlines.
import { combine } from "../../web/src/game/orders/combine";
import { findArmies, releaseArmies } from "../../web/src/game/orders/findArmies";
import { noOrders, type OrderSet } from "../../web/src/game/orders/orderSet";
import { isSameRow } from "../../web/src/game/orders/rows";
import { OrderTotals } from "../../web/src/game/orders/totals";
import { border } from "../browser/game-screen";
import { consoleAt } from "../support/basic";
import { startGame } from "../support/games";
import { type List, lists, ModelServer, machine, Tab } from "../support/tabs";
import { expect, test } from "../support/test";

/** Gives whole numbers below a bound. */
function seeded(seed: number) {
  let state = seed * 7919 + 1;
  return (bound: number) => {
    state = (state * 48271) % 2147483647;
    return Math.floor((state / 2147483647) * bound);
  };
}

function demand(holds: boolean, what: string) {
  if (!holds) throw new Error(what);
}

/** What one tab's player has done, which is all that may change the server's list. */
class Player {
  readonly removed = new Set<string>();
  /** The last list that was confirmed, until the player is told otherwise or it is held. */
  owed?: { turn: number; orderSet: List };

  constructor(readonly tab: Tab) {}

  /** Any act on the draft shows its result, and so is the player's choice. */
  act(event: Parameters<Tab["dispatch"]>[0], seen = this.tab.state.draft) {
    this.tab.dispatch(event);
    const { draft } = this.tab.state;
    for (const order of lists.beyond(seen, draft)) this.removed.add(order);
  }

  settle(choice: number) {
    const { conflict, draft, saved } = this.tab.state;
    if (!conflict) return;
    const kept = lists.beyond(saved.orderSet, lists.beyond(conflict.base, draft));
    const both = lists.either(kept, lists.beyond(draft, conflict.base));
    this.act({ type: "settle", orderSet: [saved.orderSet, draft, both][choice] }, saved.orderSet);
  }

  confirm(ready: boolean) {
    const { turn, draft, conflict } = this.tab.state;
    this.tab.dispatch({ type: "confirm", ready });
    if (!conflict) this.owed = draft.includes("illegal") ? undefined : { turn, orderSet: draft };
  }
}

function play(seed: number, seen: Set<string>) {
  const random = seeded(seed);
  const server = new ModelServer();
  const players = [new Player(new Tab(server))];
  let orders = 0;

  server.onSave = (tab, before, after) => {
    const player = players.find((one) => one.tab === tab) as Player;
    demand(new Set(after).size === after.length, "an order is doubled");
    for (const order of lists.beyond(before, after)) {
      demand(player.removed.has(order), `${order} was confirmed, and went unasked`);
    }
    for (const one of players)
      if (one.owed && lists.same(one.owed.orderSet, after)) one.owed = undefined;
  };

  function check({ tab }: Player) {
    const { state } = tab;
    const hasHeardAll = tab.isConnected && tab.events.length === 0 && state.turn === server.turn;
    if (hasHeardAll && machine.isInStep(state)) {
      demand(lists.same(state.draft, server.savedIn().orderSet), "Saved, over another list");
      seen.add("in step");
    }
    if (state.conflict) seen.add("conflict");
    if (state.leftover) seen.add("leftover");
    if (state.notice) seen.add(state.notice.what);
  }

  const acts: [weight: number, (player: Player, tab: Tab) => unknown][] = [
    [8, (one, { state }) => one.act({ type: "edit", orderSet: [...state.draft, `o${++orders}`] })],
    [
      3,
      (one, { state }) => one.act({ type: "edit", orderSet: state.draft.filter(() => random(3)) }),
    ],
    [
      1,
      (one, { state }) =>
        one.act({ type: "edit", orderSet: lists.either(state.draft, ["illegal"]) }),
    ],
    [4, (one) => one.act({ type: random(3) ? "undo" : "redo" })],
    [8, (one) => one.confirm(random(3) === 0)],
    [4, (one) => one.settle(random(3))],
    [1, (_, tab) => tab.dispatch({ type: "drop_leftover" })],
    [30, (_, tab) => tab.stepRequest()],
    [12, (_, tab) => tab.hearNext()],
    [4, (_, tab) => tab.followTurn()],
    [3, (_, tab) => tab.disconnect()],
    [5, (_, tab) => tab.isConnected || tab.reconnect()],
    [2, (_, tab) => tab.reload()],
    [2, (_, tab) => tab.strays[0] && server.answer(tab, tab.strays[0]) && tab.strays.shift()],
    [1, () => random(2) && server.endTurn()],
    [
      1,
      (one, tab) => {
        if (players.length === 3) return;
        const other = new Player(new Tab(server, tab));
        for (const order of one.removed) other.removed.add(order);
        players.push(other);
      },
    ],
  ];
  const choices = acts.flatMap(([weight, act]) => Array<typeof act>(weight).fill(act));

  /** A confirmed list may be given up only with a word to its player. */
  function noteWhatWasTold(player: Player, before: Tab["state"]) {
    const { state } = player.tab;
    const wasTold =
      state.conflict || state.notice !== before.notice || state.leftover !== before.leftover;
    if (!player.owed) return;
    if (wasTold) player.owed = undefined;
    else if (
      !state.unsent.some(({ orderSet }) => lists.same(orderSet, player.owed?.orderSet ?? []))
    ) {
      const held = server.savedIn(player.owed.turn).orderSet;
      const isHeld = [held, before.saved.orderSet, state.saved.orderSet].some((orderSet) =>
        lists.same(orderSet, player.owed?.orderSet ?? []),
      );
      // A list that the player has since taken back needs no word.
      demand(
        isHeld || !lists.same(before.draft, player.owed.orderSet),
        "a confirmed list was dropped",
      );
      player.owed = undefined;
    }
  }

  for (let step = 0; step < 300; step++) {
    const player = players[random(players.length)];
    const before = player.tab.state;
    choices[random(choices.length)](player, player.tab);
    noteWhatWasTold(player, before);
    players.forEach(check);
  }

  // With the network back, everything that was confirmed arrives, and all tabs learn the truth.
  for (const { tab } of players) tab.reconnect();
  const isBusy = ({ tab }: Player) => tab.hearNext() || tab.followTurn() || tab.stepRequest();
  for (let rounds = 0; players.filter(isBusy).length > 0; ) demand(++rounds < 200, "no end");
  for (const { tab } of players) {
    demand(tab.state.unsent.length === 0, "a confirmed list is never sent");
    demand(
      lists.same(tab.state.saved.orderSet, server.savedIn().orderSet),
      "a tab has a wrong list",
    );
  }
}

test("Saved is true, and no confirmed order goes unasked or is doubled", () => {
  const seen = new Set<string>();
  for (let seed = 1; seed <= 1500; seed++)
    expect(() => play(seed, seen), `seed ${seed}`).not.toThrow();
  expect([...seen].sort()).toEqual([
    "changed_elsewhere",
    "conflict",
    "earlier_list_played",
    "in step",
    "leftover",
    "played",
  ]);
});

test("A list whose reply was lost, and which another tab withdrew, is not sent again", () => {
  const server = new ModelServer();
  const [one, other] = [new Tab(server), new Tab(server)];
  one.dispatch({ type: "edit", orderSet: ["attack"] });
  one.dispatch({ type: "confirm", ready: false });
  one.stepRequest();
  one.stepRequest();
  one.disconnect();

  while (other.hearNext() || other.stepRequest());
  other.dispatch({ type: "edit", orderSet: [] });
  other.dispatch({ type: "confirm", ready: false });
  while (other.stepRequest());
  one.reconnect();
  while (one.stepRequest());
  expect(server.savedIn()).toMatchObject({ orderSet: [], revision: 2 });
  expect(one.state).toMatchObject({ draft: ["attack"], conflict: { base: [] } });
});

test("To keep both lists keeps what was confirmed, doubles nothing, and is legal", async ({
  server,
}) => {
  const game = await startGame(server, { map: border });
  const { draft } = await consoleAt(game);
  const position = draft.position.value;
  const { grid } = position.setup.hexMap;
  const targets = [...Array(grid.size).keys()].filter((hex) => position.isInReach(hex));
  let combined = 0;

  for (let seed = 1; seed <= 200; seed++) {
    const random = seeded(seed);
    const edited = (orderSet: OrderSet) => {
      const totals = new OrderTotals(position, orderSet);
      for (let edits = 1 + random(3); edits > 0; edits--) {
        const hex = targets[random(targets.length)];
        if (totals.arriving(hex) > 0 && random(2)) releaseArmies(totals, hex, totals.arriving(hex));
        else findArmies(totals, hex, 1 + random(3));
        totals.trim();
      }
      return totals.orderSet;
    };
    const base = random(2) ? edited(noOrders) : noOrders;
    const mine = edited(base);
    // A new tab begins with the first one's draft.
    const theirs = edited(random(2) ? mine : base);
    const { orderSet, leftOut } = combine(position, { base, mine, theirs });

    const [was, own, other, result] = [base, mine, theirs, orderSet].map(
      (one) => new OrderTotals(position, one),
    );
    for (const hex of targets) {
      const [before, ours, saved, now] = [was, own, other, result].map((one) =>
        one.select(({ type, to }) => type === "move" && to === hex),
      );
      const isMineToSay =
        !isSameRow(before, ours) && (saved.length === 0 || isSameRow(before, saved));
      const isRight = isMineToSay
        ? isSameRow(now, ours) || (leftOut > 0 && isSameRow(now, saved))
        : isSameRow(now, saved);
      expect(isRight, `seed ${seed}, ${grid.coord(hex)}`).toBe(true);
      if (isMineToSay && isSameRow(now, ours)) combined++;
    }
    const orders = draft.orders(orderSet);
    const { problems } = await game.players[0].ok("POST", `${game.path}/turns/1/preview`, {
      orders,
    });
    expect(problems, `seed ${seed}`).toEqual([]);
  }
  expect(combined).toBeGreaterThan(50);
});
