import type { JSX } from "preact";
import type { Report, Schemas, Truce } from "../../api/types";
import { localTime } from "../../base/times";
import { joinSentences, joinWithDots } from "../../text/format";
import { rich } from "../../text/rich";
import { t } from "../../text/t";
import { Failure } from "../../ui/forms";
import { useLoaded } from "../../ui/hooks";
import { Icon } from "../../ui/Icon";
import { ShortList } from "../../ui/ShortList";
import { summaryOf } from "../commands/expansion";
import { show } from "../commands/looking";
import type { PartName, WithParts } from "../commands/parts";
import { caughtUp, replay } from "../commands/reviewing";
import { highlightsOf } from "../model/highlights";
import { checkSeed } from "../model/seeds";
import { concerning, sidesOf } from "../model/summary";
import { describeTruce } from "../model/truceNews";
import { CommandButton } from "../widgets/CommandButton";
import { HexLink } from "../widgets/HexLink";
import { SeatLabel } from "../widgets/SeatLabel";
import { BattleFold } from "./BattleFold";

const verdicts = {
  witnessed: t("report.dice.witnessed"),
  matches: t("report.dice.matches"),
  differs: t("report.dice.differs"),
};

function Dice({ parts, report }: WithParts<"game"> & { report: Report }): JSX.Element {
  const verdict = checkSeed(parts.game.value, report);
  return (
    <p
      class={verdict === "differs" ? "dice bad" : "dice"}
      title={t("report.dice.seed", { seed: report.seed, seedHash: report.seed_hash })}
    >
      <Icon name={verdict === "differs" ? "warning" : "check"} />
      {verdicts[verdict]}
    </p>
  );
}

function Land({
  parts,
  title,
  captures,
}: WithParts<"position" | "runner" | "setup"> & {
  title: string;
  captures: Schemas["Capture"][];
}): JSX.Element | null {
  if (captures.length === 0) return null;
  const position = parts.position.peek();
  const hexes = captures.map(({ hex }) => parts.setup.hexMap.grid.at(hex));
  hexes.sort((a, b) => position.supply(b) - position.supply(a));
  return (
    <>
      <h3>{title}</h3>
      <ShortList items={hexes} first={12} class="places">
        {(hex) => <HexLink parts={parts} hex={hex} />}
      </ShortList>
    </>
  );
}

function Calamities({
  parts,
  title,
  calamities,
}: WithParts<"colourOf" | "game" | "runner" | "setup"> & {
  title: string;
  calamities: Report["calamities"];
}): JSX.Element | null {
  if (calamities.length === 0) return null;
  return (
    <>
      <h3>{title}</h3>
      <ShortList items={calamities} first={4}>
        {({ seat, hex, lost, supply }) => (
          <p>
            {rich("report.calamity", {
              seat: <SeatLabel parts={parts} seat={seat} />,
              lost,
              supply,
              place: <HexLink parts={parts} hex={parts.setup.hexMap.grid.at(hex)} />,
            })}
          </p>
        )}
      </ShortList>
    </>
  );
}

function Strikes({
  parts,
  report: { strikes },
}: WithParts<"colourOf" | "game" | "runner" | "setup"> & { report: Report }): JSX.Element | null {
  if (!strikes) return null;
  return (
    <>
      <h3>{t("report.strikes")}</h3>
      <ShortList items={strikes} first={4}>
        {({ seat, hex, shots, lost, stopped }) => (
          <p>
            {rich("report.strike", {
              seat: <SeatLabel parts={parts} seat={seat} />,
              lost,
              shots,
              stopped,
              place: <HexLink parts={parts} hex={parts.setup.hexMap.grid.at(hex)} />,
            })}
          </p>
        )}
      </ShortList>
    </>
  );
}

function Highlights({
  parts,
  report,
}: WithParts<"game" | "position" | "runner" | "setup" | "truceStore"> & {
  report: Report;
}): JSX.Element {
  const turn = { game: parts.game.value, position: parts.position.value, report };
  return (
    <ul class="highlights" aria-label={t("highlight.title")}>
      {highlightsOf(turn, parts.truceStore.all.value ?? []).map(({ text, hex, tone }) => (
        <li key={`${text} ${hex}`}>
          <CommandButton parts={parts} command={show} args={[hex]} class={tone}>
            <span>{text}</span>
            <Icon name="home" />
          </CommandButton>
        </li>
      ))}
    </ul>
  );
}

function Truces({
  parts,
  turn,
}: WithParts<"game" | "truceStore"> & { turn: number }): JSX.Element | null {
  const all = parts.truceStore.all.value ?? [];
  const news = all.filter(({ first_turn, broken_in }) => first_turn === turn || broken_in === turn);
  if (news.length === 0) return null;
  const asThen = (truce: Truce): Truce =>
    truce.broken_in === turn ? truce : { ...truce, status: "in_force", breaches: [] };
  return (
    <>
      <h3>{t("truce.title")}</h3>
      <ShortList items={news} first={3}>
        {(truce) => <p>{describeTruce(parts.game.value, asThen(truce))}</p>}
      </ShortList>
    </>
  );
}

function sizeOf(battle: Report["battles"][number]): number {
  return sidesOf(battle).reduce((sum, { armies }) => sum + armies, 0);
}

/** Says so if the seat submitted no list for a turn. */
function Missed({ parts, turn }: WithParts<"api"> & { turn: number }): JSX.Element | null {
  const { value: list } = useLoaded(() => parts.api.orders(turn), [turn]);
  if (!list || list.saved) return null;
  const played = list.orders.length > 0 ? t("report.missed.covered") : t("report.missed.noOrders");
  return <p class="notice warn">{joinSentences([t("report.missed.text"), played])}</p>;
}

function TurnReport({ parts, turn }: WithParts<PartName> & { turn: number }): JSX.Element {
  const { pastTurns, setup, ui } = parts;
  const { value: report, error } = useLoaded(
    () => pastTurns.report(turn),
    [turn, parts.position.value],
  );
  if (!report)
    return error ? <Failure error={error} /> : <p class="hint">{t("report.loading", { turn })}</p>;

  const { won, lost, battles, calamities } = concerning(report, setup.seat);
  const others = report.battles.filter((battle) => !battles.includes(battle));
  const battleList = (list: Report["battles"], first: number): JSX.Element => (
    <ShortList
      key={report.turn}
      items={[...list].sort((a, b) => sizeOf(b) - sizeOf(a))}
      first={first}
    >
      {(battle) => <BattleFold parts={parts} battle={battle} />}
    </ShortList>
  );
  return (
    <article class="turn-report" aria-label={t("common.turn", { turn: report.turn })}>
      <div class="list-head">
        <h2>
          {joinWithDots([t("common.turn", { turn: report.turn }), localTime(report.resolved_at)])}
        </h2>
        <CommandButton parts={parts} command={replay} args={[report.turn]} class="place">
          {t("report.replay")}
        </CommandButton>
      </div>
      {parts.playing.value && turn >= (ui.firstUnseenTurn.value ?? Infinity) && (
        <Missed parts={parts} turn={turn} />
      )}
      <Highlights parts={parts} report={report} />
      <p>{summaryOf(parts, report)}</p>
      <Truces parts={parts} turn={report.turn} />
      {parts.expansions.map(
        ({ title, Report }) => Report && <Report key={title} parts={parts} report={report} />,
      )}
      <Calamities parts={parts} title={t("report.calamities")} calamities={calamities} />
      <Strikes parts={parts} report={report} />
      {battles.length > 0 && (
        <h3>{setup.seat === null ? t("report.battles") : t("report.ownBattles")}</h3>
      )}
      {battleList(battles, 10)}
      <Land
        parts={parts}
        title={setup.seat === null ? t("report.landTaken") : t("report.landWon")}
        captures={won}
      />
      <Land parts={parts} title={t("report.landLost")} captures={lost} />
      {others.length > 0 && <h3>{t("report.otherBattles")}</h3>}
      {battleList(others, 3)}
      <Calamities
        parts={parts}
        title={t("report.otherCalamities")}
        calamities={report.calamities.filter((one) => !calamities.includes(one))}
      />
      <Dice parts={parts} report={report} />
    </article>
  );
}

/** The turn that the timeline is on; or, on returning, every turn since the last visit. */
export function ReportTab({ parts }: WithParts<PartName>): JSX.Element {
  const { pastTurns, ui } = parts;
  const turn = pastTurns.turn.value ?? pastTurns.lastTurn;
  if (pastTurns.wouldSpoil(parts.game.value.turn))
    return <p class="hint">{t("banner.playback.text", { turn })}</p>;
  const from = ui.firstUnseenTurn.value;
  if (from !== undefined) {
    const turns = Array.from(
      { length: pastTurns.lastTurn - from + 1 },
      (_, index) => pastTurns.lastTurn - index,
    );
    return (
      <>
        <div class="digest">
          <p>{rich("report.digest.since", { count: turns.length })}</p>
          <CommandButton parts={parts} command={replay} args={[from]}>
            {t("report.digest.replay")}
          </CommandButton>
          <CommandButton parts={parts} command={caughtUp}>
            {t("common.done")}
          </CommandButton>
        </div>
        <ShortList items={turns} first={6}>
          {(one) => <TurnReport parts={parts} turn={one} />}
        </ShortList>
      </>
    );
  }
  if (turn > 0) return <TurnReport parts={parts} turn={turn} />;
  return <p class="hint">{t("report.beforeFirstTurn")}</p>;
}
