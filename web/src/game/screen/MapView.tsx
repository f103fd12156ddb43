import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { Board } from "../../board/Board";
import { Minimap } from "../../board/Minimap";
import { t } from "../../text/t";
import { isGuided } from "../../tutorial/progress";
import { Icon } from "../../ui/Icon";
import { inPlaceOfWar } from "../commands/expansion";
import { closer, further, home, threats, weak } from "../commands/looking";
import type { PartName, WithParts } from "../commands/parts";
import { sceneOf } from "../draw/scene";
import { CommandButton } from "../widgets/CommandButton";
import { Banners } from "./Banners";
import { Countdowns } from "./Countdowns";
import { gesturesFor } from "./gestures";
import { HexCard } from "./HexCard";
import { keepHexesVisible } from "./keepVisible";
import { PlanButtons } from "./PlanButtons";
import { Timeline } from "./Timeline";

function Added({
  parts,
  kind,
}: WithParts<PartName> & { kind: "Overlay" | "Banner" | "MapCard" | "MapButton" }): JSX.Element {
  return (
    <>
      {parts.expansions.map(
        ({ title, [kind]: Part }) => Part && <Part key={title} parts={parts} />,
      )}
    </>
  );
}

function Controls({ parts }: WithParts<PartName>): JSX.Element {
  const overlay = parts.ui.overlay.value;
  return (
    <div class="map-controls">
      <div class="cluster zoom">
        <CommandButton parts={parts} command={closer} aria-label={t("common.zoomIn")}>
          <Icon name="plus" />
        </CommandButton>
        <CommandButton parts={parts} command={further} aria-label={t("common.zoomOut")}>
          <Icon name="minus" />
        </CommandButton>
      </div>
      <div class="cluster">
        <CommandButton parts={parts} command={home} aria-label={t("map.home")}>
          <Icon name="home" />
        </CommandButton>
        {parts.playing.value && !inPlaceOfWar(parts) && (
          <>
            <CommandButton
              parts={parts}
              command={threats}
              aria-label={t("map.threats")}
              aria-pressed={overlay === "threats"}
            >
              <Icon name="shield" />
            </CommandButton>
            <CommandButton
              parts={parts}
              command={weak}
              aria-label={t("map.weak")}
              aria-pressed={overlay === "weak"}
            >
              <Icon name="weak" />
            </CommandButton>
          </>
        )}
      </div>
      <Added parts={parts} kind="MapButton" />
    </div>
  );
}

/** The board, and all that floats over it. */
export function MapView({
  parts,
  children,
}: WithParts<PartName> & { children: ComponentChildren }): JSX.Element {
  const { scene, overview } = useMemo(() => sceneOf(parts), [parts]);
  const gestures = useMemo(() => gesturesFor(parts), [parts]);
  const view = useRef<HTMLElement>(null);
  const hasWar = !inPlaceOfWar(parts);
  useLayoutEffect(
    () => (view.current ? keepHexesVisible(parts, view.current) : undefined),
    [parts],
  );
  return (
    <main ref={view} class="map-view" data-tool={parts.ui.tool}>
      <Board
        viewport={parts.viewport}
        scene={scene}
        gestures={gestures}
        tabIndex={0}
        role="application"
        aria-label={t("map.label")}
      />
      <div class="banners">
        <Added parts={parts} kind="Banner" />
        <Countdowns parts={parts} />
        {children}
        <Banners parts={parts} />
      </div>
      <Controls parts={parts} />
      <div class="map-foot">
        {hasWar && (
          <Minimap hexMap={parts.setup.hexMap} viewport={parts.viewport} overview={overview} />
        )}
        <div class="cards">
          {hasWar && !isGuided(parts.api.id) && <PlanButtons parts={parts} />}
          {hasWar && <HexCard parts={parts} />}
          <Added parts={parts} kind="MapCard" />
          <Timeline parts={parts} />
        </div>
      </div>
      <Added parts={parts} kind="Overlay" />
    </main>
  );
}
