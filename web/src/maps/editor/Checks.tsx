import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { formatNumber, withOneDecimal } from "../../text/format";
import { t } from "../../text/t";
import { Check, Failure, Form, NumberField } from "../../ui/forms";
import { useAction } from "../../ui/hooks";
import { type Fairness, inspectMap } from "../api";
import { EvenStart, Swatch, Warnings } from "../Findings";
import { useReply } from "../useReply";
import { SizeFields } from "../WorldMaker";
import { gridOf, resized } from "./editorMap";
import type { EditorTools } from "./editorTools";
import type { MapDocument } from "./mapDocument";

function Shares({ fairness }: { fairness: Fairness }): JSX.Element {
  return (
    <table class="map-shares">
      <thead>
        <tr>
          <th>{t("maps.editor.seat")}</th>
          <th class="number">{t("maps.editor.supply")}</th>
          <th class="number">{t("maps.editor.armies")}</th>
          <th class="number">{t("maps.editor.freeSupply")}</th>
        </tr>
      </thead>
      <tbody>
        {fairness.shares.map(({ seat, supply, armies, free_supply }) => (
          <tr key={seat}>
            <th scope="row">
              <Swatch number={seat} />
            </th>
            <td class="number">{formatNumber(supply)}</td>
            <td class="number">{formatNumber(armies)}</td>
            <td class="number">{withOneDecimal(free_supply)}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

function DealStartForm({ doc, seats }: { doc: MapDocument; seats: number }): JSX.Element {
  const action = useAction();
  const [players, setPlayers] = useState(Math.max(2, seats));

  async function deal(): Promise<void> {
    const map = doc.editorMap.peek();
    const { holdings } = await inspectMap({ map, deal: { players } });
    // A start dealt for terrain that has since been painted over might lie in the sea.
    doc.edit((editorMap) => (editorMap === map ? { ...map, holdings } : editorMap));
  }

  return (
    <Form onSubmit={() => action.run(deal)}>
      <div class="row bottom">
        <div class="grow">
          <NumberField
            label={t("maps.players")}
            min={2}
            max={50}
            value={players}
            onChange={setPlayers}
          />
        </div>
        <button type="submit" disabled={action.busy}>
          {t("maps.editor.deal")}
        </button>
      </div>
      <Failure error={action.error} />
    </Form>
  );
}

function ResizeForm({
  doc,
  ...first
}: {
  doc: MapDocument;
  width: number;
  height: number;
}): JSX.Element {
  const [size, setSize] = useState(first);
  return (
    <Form onSubmit={() => doc.edit((editorMap) => resized(editorMap, size.width, size.height))}>
      <SizeFields {...size} change={(some) => setSize({ ...size, ...some })} />
      <small>{t("maps.editor.resizeHint")}</small>
      <button type="submit">{t("maps.editor.resize")}</button>
    </Form>
  );
}

/** What the engine makes of the map, and the edits that change all of it. */
export function Checks({
  doc,
  editorTools,
}: {
  doc: MapDocument;
  editorTools: EditorTools;
}): JSX.Element {
  const map = doc.editorMap.value;
  const { width, height } = gridOf(map);
  const { value: found, error, fresh } = useReply(() => inspectMap({ map }), [map]);
  useEffect(() => {
    editorTools.findings.value = fresh ? found : undefined;
  }, [found, fresh]);

  return (
    <section
      class="card stack map-checks"
      aria-label={t("maps.editor.checks")}
      aria-busy={!fresh && !error}
    >
      <Failure error={error} />
      {found && (
        <>
          <Warnings
            of={[...(found.road_faults?.map(({ message }) => message) ?? []), ...found.warnings]}
          />
          {found.road_faults?.length === 0 && (
            <p class="notice good">{t("maps.editor.roadsSound", { count: map.roads.length })}</p>
          )}
          <EvenStart fairness={found.fairness} />
          {found.fairness.shares.length > 0 ? (
            <Shares fairness={found.fairness} />
          ) : (
            <p class="muted">{t("maps.editor.noStart")}</p>
          )}
          <DealStartForm doc={doc} seats={found.fairness.shares.length} />
          <Check
            label={t("maps.editor.lanes", { count: found.lanes.length })}
            hint={t("maps.editor.lanesHint")}
            value={editorTools.allLanes.value}
            onChange={(show) => {
              editorTools.allLanes.value = show;
            }}
          />
        </>
      )}
      <details>
        <summary>{t("maps.editor.size", { width, height })}</summary>
        <ResizeForm key={`${width} ${height}`} doc={doc} width={width} height={height} />
      </details>
    </section>
  );
}
