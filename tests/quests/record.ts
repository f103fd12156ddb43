// Plays each quest by Suggest, prints how often that wins, and keeps a winning record of each that
// has none: scripts/run-ts tests/quests/record.ts [GAMES]
import { existsSync, writeFileSync } from "node:fs";
import { playBySuggest, withCommander } from "../support/commanders";
import { dice } from "../support/dice";
import { Server } from "../support/server";
import { tower } from "../support/siege";

const games = Number(process.argv[2] ?? 40);
const mostTries = 500;
const server = await new Server().start();
const player = await withCommander(await server.guest("Player"));
const roll = dice(1);

/** A siege has so few dice that Suggest would play the same game each time. */
async function anyFirstTower(id: string) {
  const { terrain, roads } = await player.get(`/games/${id}/map`);
  for (;;) {
    const hex = [roll(terrain[0].length), roll(terrain.length)];
    const isNear = ([column, row]) => Math.abs(column - hex[0]) + Math.abs(row - hex[1]) === 1;
    const orders = [tower(hex, "arrow")];
    const { problems } = await player.ok("POST", `/games/${id}/turns/1/preview`, { orders });
    if (problems.length === 0 && roads.flat().some(isNear)) return orders;
  }
}

try {
  for (const { id, rules } of (await player.get("/quests")).quests) {
    const file = `tests/quests/${id}.json`;
    let [tries, wins] = [0, 0];
    for (; tries < games || (wins === 0 && tries < mostTries); ++tries) {
      const begun = await player.ok("POST", `/quests/${id}/start`);
      const game = await playBySuggest(
        player,
        begun,
        rules.siege ? await anyFirstTower(begun.id) : [],
      );
      if (!game.quest.won) continue;
      ++wins;
      if (!existsSync(file))
        writeFileSync(file, JSON.stringify(await player.get(`/games/${game.id}/record`)));
    }
    console.log(`${id}: ${wins} of ${tries}`);
  }
} finally {
  await server.dispose();
}
