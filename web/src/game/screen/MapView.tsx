import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { Board } from "../../board/Board";
import { Minimap } from "../../board/Minimap";
import { Icon } from "../../ui/Icon";
import { closer, further, home, threats, weak } from "../commands/looking";
import { sceneOf } from "../draw/scene";
import { gesturesFor } from "../input";
import { Banners } from "./Banners";
import { HexCard } from "./HexCard";
import { keepPlayInSight } from "./inSight";
import { type AtTable, Do } from "./parts";
import { Timeline } from "./Timeline";

function Controls({ table }: AtTable): JSX.Element {
  const overlay = table.desk.overlay.value;
  return (
    <div class="map-controls">
      <div class="cluster zoom">
        <Do table={table} command={closer} aria-label="Zoom in">
          <Icon name="plus" />
        </Do>
        <Do table={table} command={further} aria-label="Zoom out">
          <Icon name="minus" />
        </Do>
      </div>
      <div class="cluster">
        <Do table={table} command={home} aria-label="Show my land">
          <Icon name="home" />
        </Do>
        {table.playing.value && (
          <>
            <Do
              table={table}
              command={threats}
              aria-label="Threats"
              aria-pressed={overlay === "threats"}
            >
              <Icon name="shield" />
            </Do>
            <Do
              table={table}
              command={weak}
              aria-label="Weak hexes"
              aria-pressed={overlay === "weak"}
            >
              <Icon name="weak" />
            </Do>
          </>
        )}
      </div>
    </div>
  );
}

/** The board, and all that floats over it. */
export function MapView({
  table,
  children,
}: AtTable & { children: ComponentChildren }): JSX.Element {
  const { scene, overview } = useMemo(() => sceneOf(table), [table]);
  const gestures = useMemo(() => gesturesFor(table), [table]);
  const view = useRef<HTMLElement>(null);
  useLayoutEffect(() => (view.current ? keepPlayInSight(table, view.current) : undefined), [table]);
  return (
    <main ref={view} class="map-view" data-tool={table.desk.tool}>
      <Board
        viewport={table.viewport}
        scene={scene}
        gestures={gestures}
        tabIndex={0}
        role="application"
        aria-label="Map. N jumps along your front, Enter picks a hex, and question mark lists all keys."
      />
      <div class="banners">
        {children}
        <Banners table={table} />
      </div>
      <Controls table={table} />
      <div class="map-foot">
        <Minimap atlas={table.world.atlas} viewport={table.viewport} overview={overview} />
        <div class="cards">
          <HexCard table={table} />
          <Timeline table={table} />
        </div>
      </div>
    </main>
  );
}
