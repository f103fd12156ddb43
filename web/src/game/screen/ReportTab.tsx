import type { JSX } from "preact";
import type { Report, Schemas } from "../../api/types";
import { Failure } from "../../ui/forms";
import { useLoaded } from "../../ui/hooks";
import { Icon } from "../../ui/Icon";
import { localTime } from "../../ui/times";
import { plural } from "../../ui/words";
import { caughtUp, replay } from "../commands/reviewing";
import { checkSeed } from "../past/seeds";
import { concerning, sidesOf, summarise } from "../past/summary";
import { BattleFold } from "./BattleFold";
import { type AtTable, Do, Place, Some, Who } from "./parts";

const verdicts = {
  witnessed:
    "Fair dice: this browser checked the seed against the hash that it saw while the turn was open.",
  matches: "Fair dice: this browser checked the seed against its published hash.",
  differs:
    "The seed does not match the hash published before this turn. Tell the server's operator.",
};

function Dice({ table, report }: AtTable & { report: Report }): JSX.Element {
  const verdict = checkSeed(table.game.value, report);
  return (
    <p
      class={verdict === "differs" ? "dice bad" : "dice"}
      title={`Seed ${report.seed}\nSHA-256 ${report.seed_hash}`}
    >
      <Icon name={verdict === "differs" ? "warning" : "check"} />
      {verdicts[verdict]}
    </p>
  );
}

function Land({
  table,
  title,
  captures,
}: AtTable & { title: string; captures: Schemas["Capture"][] }): JSX.Element | null {
  if (captures.length === 0) return null;
  const position = table.position.peek();
  const hexes = captures.map(({ hex }) => table.world.atlas.grid.at(hex));
  hexes.sort((a, b) => position.supply(b) - position.supply(a));
  return (
    <>
      <h3>{title}</h3>
      <Some items={hexes} first={12} class="places">
        {(hex) => <Place table={table} hex={hex} />}
      </Some>
    </>
  );
}

function Calamities({
  table,
  title,
  calamities,
}: AtTable & { title: string; calamities: Report["calamities"] }): JSX.Element | null {
  if (calamities.length === 0) return null;
  return (
    <>
      <h3>{title}</h3>
      <Some items={calamities} first={4}>
        {({ seat, hex, lost, supply }) => (
          <p>
            <Who table={table} seat={seat} /> lost {plural(lost, "army")} on land that fed only{" "}
            {supply}, at <Place table={table} hex={table.world.atlas.grid.at(hex)} />
          </p>
        )}
      </Some>
    </>
  );
}

function sizeOf(battle: Report["battles"][number]): number {
  return sidesOf(battle).reduce((sum, { armies }) => sum + armies, 0);
}

/** Says so if the seat handed in no list for a turn. */
function Missed({ table, turn }: AtTable & { turn: number }): JSX.Element | null {
  const { value: list } = useLoaded(() => table.api.orders(turn), [turn]);
  if (!list || list.saved) return null;
  const played =
    list.orders.length > 0 ? "The computer gave orders for you." : "No orders were played.";
  return <p class="notice warn">You missed this turn. {played}</p>;
}

function TurnReport({ table, turn }: AtTable & { turn: number }): JSX.Element {
  const { review, world, game, desk } = table;
  const { value: report, error } = useLoaded(
    () => review.report(turn),
    [turn, table.position.value],
  );
  if (!report) return error ? <Failure error={error} /> : <p class="hint">Fetching turn {turn}…</p>;

  const { won, lost, battles, calamities } = concerning(report, world.seat);
  const others = report.battles.filter((battle) => !battles.includes(battle));
  const battleList = (list: Report["battles"], first: number): JSX.Element => (
    <Some key={report.turn} items={[...list].sort((a, b) => sizeOf(b) - sizeOf(a))} first={first}>
      {(battle) => <BattleFold table={table} battle={battle} />}
    </Some>
  );
  return (
    <article class="turn-report" aria-label={`Turn ${report.turn}`}>
      <div class="list-head">
        <h2>
          Turn {report.turn} · {localTime(report.resolved_at)}
        </h2>
        <Do table={table} command={replay} args={[report.turn]} class="place">
          Play it out
        </Do>
      </div>
      {table.playing.value && turn >= (desk.digestFrom.value ?? Infinity) && (
        <Missed table={table} turn={turn} />
      )}
      <p>{summarise(game.value, report)}</p>
      <Calamities table={table} title="Calamities" calamities={calamities} />
      {battles.length > 0 && <h3>{world.seat === null ? "Battles" : "Your battles"}</h3>}
      {battleList(battles, 10)}
      <Land table={table} title={world.seat === null ? "Land taken" : "Land won"} captures={won} />
      <Land table={table} title="Land lost" captures={lost} />
      {others.length > 0 && <h3>Other battles</h3>}
      {battleList(others, 3)}
      <Calamities
        table={table}
        title="Others' calamities"
        calamities={report.calamities.filter((one) => !calamities.includes(one))}
      />
      <Dice table={table} report={report} />
    </article>
  );
}

/** The turn that the timeline is on; or, on returning, every turn since the last visit. */
export function ReportTab({ table }: AtTable): JSX.Element {
  const { review, desk } = table;
  const turn = review.turn.value ?? review.lastTurn;
  const from = desk.digestFrom.value;
  if (from !== undefined) {
    const turns = Array.from(
      { length: review.lastTurn - from + 1 },
      (_, index) => review.lastTurn - index,
    );
    return (
      <>
        <div class="digest">
          <p>
            <b>Since your last visit:</b> {plural(turns.length, "turn")}
          </p>
          <Do table={table} command={replay} args={[from]}>
            Play out
          </Do>
          <Do table={table} command={caughtUp}>
            Done
          </Do>
        </div>
        <Some items={turns} first={6}>
          {(one) => <TurnReport table={table} turn={one} />}
        </Some>
      </>
    );
  }
  if (turn > 0) return <TurnReport table={table} turn={turn} />;
  return (
    <p class="hint">
      This is the start. Each turn's battles and captures are told here once it is played.
    </p>
  );
}
