import type { JSX } from "preact";
import { t } from "../text/t";
import { Check, Failure } from "../ui/forms";
import type { LoadedMap } from "./api";
import { inspectStart, newSeed, playsOwnStart } from "./choice";
import { EvenStart, Warnings } from "./Findings";
import { MapPreview } from "./MapPreview";
import { useReply } from "./useReply";
import type { ChoiceProps } from "./WorldMaker";

interface Props {
  own: Pick<LoadedMap, "id" | "name" | "seats">;
  load(id: string): Promise<Pick<LoadedMap, "map" | "seats">>;
  /** Goes back to the map's own start. */
  pick(): void;
}

/** The start of a game on a drawn map: its own, or one that is dealt. */
export function DrawnStart({
  own,
  load,
  pick,
  choice,
  change,
  seats,
  fog,
}: ChoiceProps & Props): JSX.Element {
  const dealt = !playsOwnStart(choice, own, seats);
  const secret = dealt && fog;
  const { value, error, fresh } = useReply(async () => {
    if (Number.isNaN(seats)) return undefined;
    const loaded = await load(own.id);
    const found = await inspectStart(choice, loaded, { seats, fog });
    return { ...found, map: { ...loaded.map, holdings: secret ? [] : found.holdings } };
  }, [own.id, dealt, seats, fog, choice.seed]);

  return (
    <>
      <MapPreview map={value?.map} stale={!fresh} label={t("maps.picture", { name: own.name })} />
      <Failure error={error} />
      {fresh && value && <Warnings of={value.warnings} />}
      <div class="row">
        <p class="grow" role="status">
          {secret && <small>{t("maps.picker.dealtUnseen")}</small>}
          {!secret && fresh && value && <EvenStart fairness={value.fairness} />}
        </p>
        {dealt && !secret && (
          <button type="button" onClick={() => change({ seed: newSeed() })}>
            {t("maps.picker.anotherStart")}
          </button>
        )}
      </div>
      {own.seats && (
        <Check
          label={t("maps.picker.ownStart", { seats: own.seats })}
          value={!dealt}
          onChange={(use) => (use ? pick() : change({ ownStart: false }))}
        />
      )}
    </>
  );
}
