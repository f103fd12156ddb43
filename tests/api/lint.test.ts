// Each of our own checks must fail on the fault that it is for. They run on a copy of the source.
import { spawnSync } from "node:child_process";
import { appendFileSync, cpSync, mkdirSync, mkdtempSync, rmSync, symlinkSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join, resolve } from "node:path";
import { expect, test } from "../support/test";

type Fault = [file: string, line: string, complaint: string];

const faultsByCheck: Record<string, Fault[]> = {
  "server-layers": [
    [
      "server/store/users.cpp",
      '#include "game/games.hpp"',
      "users.cpp: game/games.hpp: it is not in a lower",
    ],
    [
      "server/maps/export.cpp",
      '#include "accounts/names.hpp"',
      "export.cpp: accounts/names.hpp: it is not",
    ],
    ["server/api/routes.hpp", '#include "store/users.hpp"', "routes never use the store"],
    [
      "server/game/alerts.hpp",
      '#include "game/turn_state.hpp"',
      "contents.cpp: game/turn_state.hpp: a whole",
    ],
    [
      "server/game/turns.cpp",
      '#include "hexmarch/expansions/list.hpp"',
      "the server knows no expansion",
    ],
    ["server/undrawn/new.cpp", "", "new.cpp: its folder is not drawn"],
    [
      "engine/include/hexmarch/map.hpp",
      "#include <nlohmann/json.hpp>",
      "only the standard library",
    ],
  ],
  "client-layers": [
    [
      "web/src/api/http.ts",
      'import type { X } from "../ui/forms";',
      "http.ts: imports web/src/ui/forms",
    ],
    ["web/src/undrawn/New.tsx", "", "New.tsx: its folder is not drawn"],
  ],
  "server-messages": [
    ["server/main.cpp", 'Text("server.unheardOf");', "server.unheardOf is not in the catalogue"],
    [
      "server/main.cpp",
      'Text("server.games.noSuchTurn", {{"n", 1}});',
      "noSuchTurn takes turn, not n",
    ],
  ],
  "client-messages": [
    ["web/src/main.tsx", "<p>Hello there</p>;", '"Hello there" belongs in the catalogue'],
    ["web/src/main.tsx", 't("unheard.of");', "the client has no message unheard.of"],
  ],
};

for (const [check, faults] of Object.entries(faultsByCheck)) {
  test(`check-${check} names each fault`, () => {
    const copy = mkdtempSync(join(tmpdir(), "hexmarch-"));
    try {
      for (const part of [
        "docs/architecture.md",
        "engine",
        "schema",
        "server",
        "tests/expansion",
        "web",
      ]) {
        cpSync(part, join(copy, part), { recursive: true });
      }
      symlinkSync(resolve("node_modules"), join(copy, "node_modules"));
      for (const [file, line] of faults) {
        mkdirSync(dirname(join(copy, file)), { recursive: true });
        appendFileSync(join(copy, file), `${line}\n`);
      }
      const { status, stderr } = spawnSync("node", [resolve(`scripts/check-${check}.mjs`)], {
        cwd: copy,
        encoding: "utf8",
      });
      expect(status).toBe(1);
      for (const [, , complaint] of faults) expect(stderr).toContain(complaint);
    } finally {
      rmSync(copy, { recursive: true });
    }
  });
}
