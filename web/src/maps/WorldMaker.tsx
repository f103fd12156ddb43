import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { t } from "../text/t";
import { Check, Choice, Failure, NumberField } from "../ui/forms";
import { generateWorld } from "./api";
import {
  empiresOf,
  type MapChoice,
  newSeed,
  type StartOptions,
  sizeNameOf,
  sizeOf,
  worldFor,
} from "./choice";
import { EvenStart } from "./Findings";
import { MapPreview } from "./MapPreview";
import { useReply } from "./useReply";

export interface ChoiceProps extends StartOptions {
  choice: MapChoice;
  change(some: Partial<MapChoice>): void;
}

const shapes = [
  ["continent", t("maps.world.continent")],
  ["several", t("maps.world.several")],
  ["islands", t("maps.world.islands")],
] as const;

const sizes = [
  ["small", t("maps.world.small")],
  ["medium", t("maps.world.medium")],
  ["large", t("maps.world.large")],
  ["custom", t("maps.world.custom")],
] as const;

const empireCounts = [
  ["one", t("maps.world.oneEmpire")],
  ["several", t("maps.world.severalEmpires")],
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
        label={t("maps.world.width")}
        min={1}
        max={500}
        value={width}
        onChange={(width) => change({ width })}
      />
      <NumberField
        label={t("maps.world.height")}
        min={1}
        max={500}
        value={height}
        onChange={(height) => change({ height })}
      />
    </div>
  );
}

export function WorldControls({ choice, change, seats }: Omit<ChoiceProps, "fog">): JSX.Element {
  return (
    <>
      <Choice
        label={t("maps.world.shape")}
        options={shapes}
        value={choice.shape}
        onChange={(shape) => change({ shape })}
      />
      <Choice
        label={t("maps.world.size")}
        options={sizes}
        value={sizeNameOf(choice, seats)}
        onChange={(size) => change({ ...sizeOf(choice, seats), size })}
      />
      {choice.size === "custom" && (
        <SizeFields width={choice.width} height={choice.height} change={change} />
      )}
      <Choice
        label={t("maps.world.empires")}
        options={empireCounts}
        value={empiresOf(choice, seats)}
        onChange={(empires) => change({ empires })}
      />
      <Check
        label={t("common.natives")}
        hint={t("maps.world.nativesHint")}
        value={choice.natives}
        onChange={(natives) => change({ natives })}
      />
    </>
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
  const size = { width: map?.terrain[0]?.length ?? 0, height: map?.terrain.length ?? 0 };

  return (
    <>
      <MapPreview map={map} stale={!fresh} label={t("maps.world.picture", size)} />
      <Failure error={error} />
      <div class="row">
        <p class="grow" role="status">
          {!fresh && !error && <small>{t("maps.world.loading")}</small>}
          {fresh && fog && <small>{t("maps.world.sample")}</small>}
          {fresh && !fog && value && <EvenStart fairness={value.fairness} />}
        </p>
        <button type="button" onClick={() => change({ seed: newSeed() })}>
          {t("maps.world.another")}
        </button>
      </div>
      <WorldControls choice={choice} change={change} seats={seats} />
    </>
  );
}
