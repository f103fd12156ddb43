import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { Check, Failure, Form, NumberField } from "../../ui/forms";
import { useAction } from "../../ui/hooks";
import { type Fairness, inspectMap } from "../api";
import { EvenStart, Swatch, Warnings } from "../Findings";
import { useReply } from "../useReply";
import { SizeFields } from "../WorldMaker";
import type { Desk } from "./desk";
import type { Easel } from "./easel";
import { gridOf, resized } from "./sketch";

function Shares({ fairness }: { fairness: Fairness }): JSX.Element {
  return (
    <table class="map-shares">
      <thead>
        <tr>
          <th>Seat</th>
          <th class="number">Supply</th>
          <th class="number">Armies</th>
          <th class="number">Free nearby</th>
        </tr>
      </thead>
      <tbody>
        {fairness.shares.map(({ seat, supply, armies, free_supply }) => (
          <tr key={seat}>
            <th scope="row">
              <Swatch number={seat} />
            </th>
            <td class="number">{supply}</td>
            <td class="number">{armies}</td>
            <td class="number">{free_supply.toFixed(1)}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

function Dealer({ desk, seats }: { desk: Desk; seats: number }): JSX.Element {
  const action = useAction();
  const [players, setPlayers] = useState(Math.max(2, seats));

  async function deal(): Promise<void> {
    const map = desk.sketch.peek();
    const { holdings } = await inspectMap({ map, deal: { players } });
    // A start dealt for terrain that has since been painted over might lie in the sea.
    desk.edit((sketch) => (sketch === map ? { ...map, holdings } : sketch));
  }

  return (
    <Form onSubmit={() => action.run(deal)}>
      <div class="row bottom">
        <div class="grow">
          <NumberField label="Players" min={2} max={50} value={players} onChange={setPlayers} />
        </div>
        <button type="submit" disabled={action.busy}>
          Deal a start
        </button>
      </div>
      <Failure error={action.error} />
    </Form>
  );
}

function Resizer({ desk, ...first }: { desk: Desk; width: number; height: number }): JSX.Element {
  const [size, setSize] = useState(first);
  return (
    <Form onSubmit={() => desk.edit((sketch) => resized(sketch, size.width, size.height))}>
      <SizeFields {...size} change={(some) => setSize({ ...size, ...some })} />
      <small>The map is cropped, or gains sea, on the right and at the bottom.</small>
      <button type="submit">Resize</button>
    </Form>
  );
}

/** What the engine makes of the sketch, and the edits that change all of it. */
export function Checks({ desk, easel }: { desk: Desk; easel: Easel }): JSX.Element {
  const map = desk.sketch.value;
  const { width, height } = gridOf(map);
  const { value: found, error, fresh } = useReply(() => inspectMap({ map }), [map]);
  useEffect(() => {
    easel.findings.value = fresh ? found : undefined;
  }, [found, fresh]);

  return (
    <section class="card stack map-checks" aria-label="Checks" aria-busy={!fresh && !error}>
      <Failure error={error} />
      {found && (
        <>
          <Warnings of={found.warnings} />
          <EvenStart fairness={found.fairness} />
          {found.fairness.shares.length > 0 ? (
            <Shares fairness={found.fairness} />
          ) : (
            <p class="muted">The map has no start, so each game deals one.</p>
          )}
          <Dealer desk={desk} seats={found.fairness.shares.length} />
          <Check
            label={`Show every sea lane (${found.lanes.length})`}
            hint="Point at a shore to see its own."
            value={easel.allLanes.value}
            onChange={(show) => {
              easel.allLanes.value = show;
            }}
          />
        </>
      )}
      <details>
        <summary>
          Size: {width} × {height}
        </summary>
        <Resizer key={`${width} ${height}`} desk={desk} width={width} height={height} />
      </details>
    </section>
  );
}
