import type { JSX } from "preact";
import type { ReportProps } from "../../game/commands/expansion";
import { HexLink } from "../../game/widgets/HexLink";
import { SeatLabel } from "../../game/widgets/SeatLabel";
import { rich } from "../../text/rich";
import { t } from "../../text/t";
import { ShortList } from "../../ui/ShortList";
import { nameOf } from "./content";
import { Drawing } from "./Drawing";

export function EconomyReport({
  parts,
  report,
}: ReportProps<"colourOf" | "game" | "runner" | "setup">): JSX.Element | null {
  const all = report.economy?.events.filter(({ kind }) => kind !== "marched") ?? [];
  if (all.length === 0) return null;
  const isOwn = ({ seat }: { seat: number | null }): boolean => seat === parts.setup.seat;
  const events = [...all.filter(isOwn), ...all.filter((one) => !isOwn(one))];
  return (
    <>
      <h3>{t("economy.title")}</h3>
      <ShortList items={events} first={8} class="drawn-rows">
        {({ kind, seat, thing, hex, amount, price }) => (
          <>
            <Drawing of={kind === "founded" ? "village" : thing} />
            <p>
              {rich("economy.report.event", {
                kind,
                amount,
                price,
                name: nameOf(thing),
                seat: seat === null ? "" : <SeatLabel parts={parts} seat={seat} />,
                place: hex ? <HexLink parts={parts} hex={parts.setup.hexMap.grid.at(hex)} /> : "",
              })}
            </p>
          </>
        )}
      </ShortList>
    </>
  );
}
