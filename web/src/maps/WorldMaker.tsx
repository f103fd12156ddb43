import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { Check, Choice, Failure, NumberField } from "../ui/forms";
import { generateWorld } from "./api";
import { type MapChoice, newSeed, type Setting, sizeOf, worldFor } from "./choice";
import { EvenStart } from "./Findings";
import { Plate } from "./Plate";
import { useReply } from "./useReply";

export interface ChoiceProps extends Setting {
  choice: MapChoice;
  change(some: Partial<MapChoice>): void;
}

const shapes = [
  ["continent", "One continent"],
  ["several", "Several"],
  ["islands", "Islands"],
] as const;

const sizes = [
  ["small", "Small"],
  ["medium", "Medium"],
  ["large", "Large"],
  ["custom", "Custom"],
] as const;

export function SizeFields({
  width,
  height,
  change,
}: {
  width: number;
  height: number;
  change(some: { width?: number; height?: number }): void;
}): JSX.Element {
  return (
    <div class="columns pairs">
      <NumberField
        label="Width"
        min={1}
        max={500}
        value={width}
        onChange={(width) => change({ width })}
      />
      <NumberField
        label="Height"
        min={1}
        max={500}
        value={height}
        onChange={(height) => change({ height })}
      />
    </div>
  );
}

/** The controls of a generated world, with its picture. */
export function WorldMaker({ choice, change, seats, fog }: ChoiceProps): JSX.Element {
  const wanted = { ...worldFor(choice, seats), players: seats };
  const typing = [wanted.players, wanted.width, wanted.height].some((one) => !(one > 0));
  const { value, error, fresh } = useReply(
    async () => (typing ? undefined : generateWorld(wanted)),
    [JSON.stringify(wanted)],
  );
  const map = useMemo(
    () => value && (fog ? { ...value.map, holdings: [] } : value.map),
    [value, fog],
  );
  const size = map && `${map.terrain[0]?.length} × ${map.terrain.length}`;

  return (
    <>
      <Plate map={map} stale={!fresh} label={`A generated world of ${size} hexes`} />
      <Failure error={error} />
      <div class="row">
        <p class="grow" role="status">
          {!fresh && !error && <small>Making a world…</small>}
          {fresh && fog && (
            <small>A sample. Under fog the game gets a world that nobody has seen.</small>
          )}
          {fresh && !fog && value && <EvenStart fairness={value.fairness} />}
        </p>
        <button type="button" onClick={() => change({ seed: newSeed() })}>
          Another map
        </button>
      </div>
      <Choice
        label="Land"
        options={shapes}
        value={choice.shape}
        onChange={(shape) => change({ shape })}
      />
      <Choice
        label="Size"
        options={sizes}
        value={choice.size}
        onChange={(size) => change({ ...sizeOf(choice, seats), size })}
      />
      {choice.size === "custom" && (
        <SizeFields width={choice.width} height={choice.height} change={change} />
      )}
      <Check
        label="Natives"
        hint="They guard the free towns and cities."
        value={choice.natives}
        onChange={(natives) => change({ natives })}
      />
    </>
  );
}
