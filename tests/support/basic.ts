import { expect } from "@playwright/test";
import { Atlas } from "../../web/src/board/atlas";
import { interpret } from "../../web/src/console/basic/interpreter";
import { limits } from "../../web/src/console/basic/limits";
import { brief } from "../../web/src/console/brief";
import { Adviser } from "../../web/src/game/orders/adviser";
import { Draft } from "../../web/src/game/orders/draft";
import { Position } from "../../web/src/game/position";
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
  const world = { atlas: new Atlas(chart), rules, seat: 1 };
  const draft = new Draft(new Position(world, view, survey));
  const adviser = new Adviser(undefined as any, draft, odds);
  const notebook = { notes: { value: { pins: [{ hex: [0, 1] }] } } };
  const table: any = { world, draft, adviser, notebook, position: draft.position };
  const briefing = structuredClone(brief(table, chart, []));

  const run = (source: string, words: string[] = [], bounds = {}, random?: () => number) =>
    interpret(
      source,
      { ...briefing, plan: draft.plan.value, words },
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
      const { plan, mistake } = run(source, words);
      expect(mistake, source).toBeUndefined();
      return draft.orders(plan);
    },
    mistake(source: string, bounds = {}) {
      const { plan, mistake } = run(source, [], bounds);
      expect(plan, source).toBeUndefined();
      return `${mistake?.line}: ${mistake?.message}`;
    },
    preview: (list: object[]) =>
      player.ok("POST", `${game.path}/turns/${turn}/preview`, { orders: list }),
  };
}

export async function smallGame(server: Server, rules = {}) {
  return consoleAt(await startGame(server, { map, rules }));
}
