import type { JSX } from "preact";
import type { ReportProps } from "../../game/commands/expansion";
import { HexLink } from "../../game/widgets/HexLink";
import { SeatLabel } from "../../game/widgets/SeatLabel";
import { rich } from "../../text/rich";
import { t } from "../../text/t";
import { ShortList } from "../../ui/ShortList";
import { Drawing } from "./Amounts";
import type { Book } from "./book";
import { nameOf } from "./names";
import { Outcome } from "./Story";

type Props = ReportProps<"colourOf" | "game" | "runner" | "setup"> & { book: Book };

export function VoyageReport({ parts, report, book }: Props): JSX.Element | null {
  const all = report.voyage?.events.filter(({ kind }) => kind !== "sailed") ?? [];
  if (all.length === 0) return null;
  const isOwn = ({ seat }: { seat: number }): boolean => seat === parts.setup.seat;
  const events = [...all.filter(isOwn), ...all.filter((one) => !isOwn(one))];
  return (
    <>
      <h3>{t("voyage.title")}</h3>
      <ShortList items={events} first={8} class="drawn-rows">
        {({ kind, seat, hexes, name, other, entry }) => {
          const [hex, story] = [hexes.at(-1), entry?.event ?? (kind === "met" && name)];
          return (
            <>
              <Drawing
                of={(kind === "fired" && name) || (kind === "chartered" ? "charters" : "ship")}
              />
              <div>
                {rich("voyage.report.event", {
                  kind: kind === "chartered" && !hex ? "unplaced" : kind,
                  supply: book.content.ship.charter,
                  name: story ? book.say(story, "title") : nameOf(name ?? ""),
                  seat: <SeatLabel parts={parts} seat={seat} />,
                  other: other ? <SeatLabel parts={parts} seat={other} /> : "",
                  place: hex ? <HexLink parts={parts} hex={parts.setup.hexMap.grid.at(hex)} /> : "",
                })}
                {entry && <Outcome book={book} entry={entry} />}
              </div>
            </>
          );
        }}
      </ShortList>
    </>
  );
}
