import { expect } from "@playwright/test";
import { HexMap } from "../../web/src/board/hexMap";
import { interpret } from "../../web/src/console/basic/interpreter";
import { limits } from "../../web/src/console/basic/limits";
import { programInputOf } from "../../web/src/console/programInput";
import { Position } from "../../web/src/game/model/position";
import { Draft } from "../../web/src/game/orders/draft";
import { Previewer } from "../../web/src/game/orders/previewer";
import { startGame, type Table } from "./games";
import { drawnMap } from "./maps";
import type { Server } from "./server";

/** Seat 1 has a block of supply 7 with 3 armies, and an islet. Seat 2 stands next to 3,0. */
const map = drawnMap(["C....T.", "..~~^~~", "~~~~~~~", ".~T.~~~"], ["aaaabb", "", "", "a"], {
  "1,0": 3,
  "4,0": 1,
  "1,1": 2,
});

/** What the first player's console would have in the open turn. */
export async function consoleAt(game: Table) {
  const [player] = game.players;
  const { turn, rules } = await game.read(player);
  const paths = ["map", "odds", `turns/${turn}/view`, `turns/${turn}/survey`];
  const [chart, odds, view, survey] = await Promise.all(
    paths.map((path) => player.get(`${game.path}/${path}`)),
  );
  const setup = { hexMap: new HexMap(chart), rules, seat: 1 };
  const draft = new Draft(new Position(setup, view, survey));
  const previewer = new Previewer(undefined as any, draft, odds);
  const noteStore = { notes: { value: { pins: [{ hex: [0, 1] }] } } };
  const parts: any = {
    setup,
    draft,
    previewer,
    noteStore,
    position: draft.position,
    expansions: [],
  };
  const input = structuredClone(programInputOf(parts, chart, []));

  const run = (source: string, words: string[] = [], bounds = {}, random?: () => number) =>
    interpret(
      source,
      { ...input, orderSet: draft.orderSet.value, words },
      { ...limits, ...bounds },
      random,
    );
  return {
    run,
    draft,
    printed(source: string, words?: string[]) {
      const { printed, mistake } = run(source, words);
      expect(mistake, source).toBeUndefined();
      return printed.join("|");
    },
    drafted(source: string, words?: string[]) {
      const { orderSet, mistake } = run(source, words);
      expect(mistake, source).toBeUndefined();
      return draft.orders(orderSet);
    },
    mistake(source: string, bounds = {}) {
      const { orderSet, mistake } = run(source, [], bounds);
      expect(orderSet, source).toBeUndefined();
      return `${mistake?.line}: ${mistake?.message}`;
    },
    preview: (list: object[]) =>
      player.ok("POST", `${game.path}/turns/${turn}/preview`, { orders: list }),
  };
}

export async function smallGame(server: Server, rules = {}) {
  return consoleAt(await startGame(server, { map, rules }));
}
