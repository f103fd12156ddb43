import type { JSX } from "preact";
import type { Hex } from "../../board/grid";
import { Icon } from "../../ui/Icon";
import { percent, plural } from "../../ui/words";
import { perform, unlessPlaying } from "../commands/command";
import { add, heed } from "../commands/drafting";
import { cancel } from "../commands/list";
import { pin, unpin } from "../commands/noting";
import { deselect, fewer, more } from "../commands/picking";
import { coordinates, hexFacts, hexTitle } from "../naming";
import { type AtTable, Do, toneOfChance } from "./parts";

type AtHex = AtTable & { hex: Hex };

function Stepper({ table, armies }: AtTable & { armies: number }): JSX.Element {
  return (
    <div class="stepper">
      <Do table={table} command={fewer} aria-label="One army fewer">
        <Icon name="minus" />
      </Do>
      <output aria-label="Armies" aria-live="off">
        {armies}
      </output>
      <Do table={table} command={more} aria-label="One army more">
        <Icon name="plus" />
      </Do>
    </div>
  );
}

function Source({ table, hex }: AtHex): JSX.Element {
  const ledger = table.draft.ledger.value;
  const free = ledger.staying(hex);
  const canAdd = ledger.reinforcementsLeft(ledger.position.blockOf(hex)) > 0;
  return (
    <div class="order-line">
      <Stepper
        table={table}
        armies={free > 0 ? Math.min(free, table.desk.sending.value) : ledger.present(hex)}
      />
      <p>
        {free > 0
          ? `of ${plural(free, "army")} will move. Choose a lit hex.`
          : "No armies here are free to move. Press + to bring some."}
      </p>
      {free > 0 && canAdd && (
        <Do table={table} command={add} args={[hex]}>
          Add 1
        </Do>
      )}
    </div>
  );
}

function Prospect({ table, hex }: AtHex): JSX.Element {
  const ledger = table.draft.ledger.value;
  const [armies, toll] = [ledger.present(hex), ledger.position.toll(hex)];
  const threat = ledger.position.threat(hex);
  if (ledger.position.owns(hex)) {
    return (
      <p>
        will stand here.
        <small>
          {threat > 0 ? `Rivals could bring ${threat}.` : "No rival in sight can reach it."}
        </small>
      </p>
    );
  }
  if (armies === 0) return <p>No armies go here.</p>;
  const { win, survivors } = table.adviser.prospect(hex, armies);
  const defended = ledger.position.armies(hex) > 0;
  return (
    <p>
      <strong class={toneOfChance(win)}>{percent(win)} to take it</strong>
      <small>
        {toll > 0 && `${toll} paid as toll. `}
        {defended ? `Expect ${survivors.toFixed(1)} to survive.` : "It is empty now."}
        {threat > ledger.position.armies(hex) && ` Rivals could bring ${threat}.`}
      </small>
    </p>
  );
}

function Target({ table, hex }: AtHex): JSX.Element {
  const ledger = table.draft.ledger.value;
  const warning = table.adviser.warnings.value.get(hex);
  return (
    <>
      <div class="order-line">
        <Stepper table={table} armies={ledger.present(hex)} />
        <Prospect table={table} hex={hex} />
        {ledger.arriving(hex) + ledger.deployed(hex) > 0 && (
          <Do table={table} command={cancel} args={[hex]}>
            Remove
          </Do>
        )}
      </div>
      {warning && (
        <div class="order-line caution">
          <p role="alert">{warning.message}</p>
          <Do table={table} command={heed} args={[hex]} class="primary">
            Send {warning.send || "none"}
          </Do>
        </div>
      )}
    </>
  );
}

/** The selected hex: what is known of it, and the armies that it gets or gives. */
export function HexCard({ table }: AtTable): JSX.Element | null {
  const { atlas, seat } = table.world;
  const selection = table.desk.selection.value;
  if (!selection) return null;
  const { hex } = selection;
  const role = unlessPlaying(table) ? "look" : selection.role;
  const pinned = table.notebook.notes.value.pins.some((one) => atlas.grid.at(one.hex) === hex);

  return (
    <section class="hex-card" aria-label="Selected hex">
      <header>
        <div>
          <h2>
            {hexTitle(atlas, hex)} <span>{coordinates(atlas, hex)}</span>
          </h2>
          <small>{hexFacts(table.game.value, table.shown.value, hex).join(" · ")}</small>
        </div>
        {seat !== null && (
          <button
            type="button"
            class="plain square"
            aria-label="Pin"
            aria-pressed={pinned}
            onClick={() => (pinned ? perform(table, unpin, hex) : perform(table, pin, hex))}
          >
            <Icon name="pin" />
          </button>
        )}
        <Do table={table} command={deselect} class="plain square" aria-label="Deselect">
          <Icon name="close" />
        </Do>
      </header>
      {role === "source" && <Source table={table} hex={hex} />}
      {role === "target" && <Target table={table} hex={hex} />}
    </section>
  );
}
