import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { http } from "../../api/http";
import { linkTag, rich } from "../../text/rich";
import { t } from "../../text/t";
import { Failure, Select } from "../../ui/forms";
import { useLoaded } from "../../ui/hooks";
import { type LibraryMap, loadLibraryMap } from "../api";
import { DrawnStart } from "../DrawnStart";
import type { ChoiceProps } from "../WorldMaker";
import { CreditLine } from "./Credits";

/** The most played maps, and the one that was chosen in the library. */
export function LibraryPicker({
  onSeats,
  ...props
}: ChoiceProps & { onSeats(seats: number): void }): JSX.Element {
  const { choice, change, seats } = props;
  const { value: maps = [], error } = useLoaded(async () => {
    const { maps: played } = await http.GET("/library", { params: { query: { limit: 30 } } });
    if (!choice.library || played.some(({ id }) => id === choice.library)) return played;
    // It may have left the library since it was chosen.
    return loadLibraryMap(choice.library).then(
      (one) => [one, ...played],
      () => played,
    );
  }, []);
  const chosen = maps.find(({ id }) => id === choice.library);

  function pick(map: LibraryMap): void {
    change({ library: map.id, ownStart: true });
    onSeats(map.seats);
  }

  useEffect(() => {
    const first = maps.find((map) => map.seats === seats) ?? maps[0];
    if (first && !chosen) pick(first);
  }, [maps.length]);

  return (
    <>
      <Select
        label={t("library.choose")}
        options={maps.map((map) => [map, t("library.option", map)])}
        value={chosen}
        onChange={(map) => map && pick(map)}
      />
      <Failure error={error} />
      {chosen && (
        <DrawnStart {...props} own={chosen} load={loadLibraryMap} pick={() => pick(chosen)} />
      )}
      <small>
        {chosen && (
          <>
            <CreditLine credit={chosen} /> ·{" "}
          </>
        )}
        {rich("library.browse", { link: linkTag("/maps/library") })}
      </small>
    </>
  );
}
