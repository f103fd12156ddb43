import type { JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { isGuided } from "../../tutorial/progress";
import { useTitle } from "../../ui/hooks";
import { followAddress } from "../address";
import { home } from "../commands/looking";
import { follow } from "../follow";
import { listenToKeys } from "../input";
import { later } from "./later";
import { MapView } from "./MapView";
import { Panel } from "./Panel";
import { type AtTable, useAnswer } from "./parts";
import { TopBar } from "./TopBar";
import { Windows } from "./Windows";

const Guide = later(async () => (await import("../../tutorial/Guide")).Guide);

export function TableScreen({ table }: AtTable): JSX.Element {
  useTitle(
    useAnswer(() => {
      const { name, turn, result } = table.game.value;
      return result ? name : `Turn ${turn} · ${name}`;
    }),
  );
  useLayoutEffect(() => {
    table.viewport.atOnce(() => home.run(table));
    const stops = [followAddress(table), follow(table), listenToKeys(table)];
    return () => {
      for (const stop of stops) stop();
    };
  }, [table]);

  return (
    <div class="table">
      <TopBar table={table} />
      <MapView table={table}>{isGuided(table.api.id) && <Guide table={table} />}</MapView>
      <Panel table={table} />
      <Windows table={table} />
    </div>
  );
}
