import type { JSX } from "preact";
import type { ReportProps } from "../../game/commands/expansion";
import { HexLink } from "../../game/widgets/HexLink";
import { SeatLabel } from "../../game/widgets/SeatLabel";
import { joinSentences } from "../../text/format";
import { rich } from "../../text/rich";
import { t } from "../../text/t";
import { ShortList } from "../../ui/ShortList";
import { CardPicture } from "./CardFace";
import type { Content } from "./content";
import { nameOf } from "./names";
import { textOf } from "./words";

export function CardReport({
  parts,
  report,
  content,
}: ReportProps<"colourOf" | "game" | "runner" | "setup"> & {
  content: Content;
}): JSX.Element | null {
  const all = report.cards?.events ?? [];
  // Whoever knows which trap it was is told of it twice.
  const events = all.filter(
    ({ kind, seat }) =>
      kind !== "laid" || !all.some((one) => one.kind === "played" && one.seat === seat),
  );
  if (events.length === 0) return null;
  return (
    <>
      <h3>{t("cards.title")}</h3>
      <ShortList items={events} first={8} class="card-lines">
        {({ kind, seat, card: placed }) => {
          const who = <SeatLabel parts={parts} seat={seat} />;
          if (!placed) return <p>{rich("cards.report.laid", { seat: who })}</p>;
          const [card, lost] = [content.card(placed.card), placed.dispelled.length];
          return (
            <div class="card-line">
              <CardPicture card={card} />
              <p>
                {rich("cards.report.event", {
                  kind,
                  seat: who,
                  name: nameOf(card.id),
                  place: <HexLink parts={parts} hex={parts.setup.hexMap.grid.at(placed.hex)} />,
                })}
                <small>
                  {joinSentences([textOf(card), lost > 0 && t("cards.report.dispelled", { lost })])}
                </small>
              </p>
            </div>
          );
        }}
      </ShortList>
    </>
  );
}
