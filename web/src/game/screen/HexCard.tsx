import type { JSX } from "preact";
import type { Hex } from "../../board/grid";
import { joinSentences, joinWithDots, percent } from "../../text/format";
import { t } from "../../text/t";
import { Icon, IconButton } from "../../ui/Icon";
import { add, heed } from "../commands/drafting";
import { unlessPlaying } from "../commands/guards";
import { cancel } from "../commands/list";
import { pin, unpin } from "../commands/noting";
import type { WithParts } from "../commands/parts";
import { deselect, fewer, more } from "../commands/picking";
import { coordinates, hexFacts, hexTitle, placeName } from "../model/naming";
import { CommandButton } from "../widgets/CommandButton";
import { toneOfChance } from "../widgets/tone";
import { isUpright, showsHexStrip } from "./docking";

type AtHex = WithParts<"draft" | "previewer" | "runner" | "ui"> & { hex: Hex };

function Stepper({ parts, armies }: WithParts<"runner"> & { armies: number }): JSX.Element {
  return (
    <div class="stepper">
      <CommandButton parts={parts} command={fewer} aria-label={t("hexCard.fewer")}>
        <Icon name="minus" />
      </CommandButton>
      <output aria-label={t("hexCard.armies")} aria-live="off">
        {armies}
      </output>
      <CommandButton parts={parts} command={more} aria-label={t("hexCard.more")}>
        <Icon name="plus" />
      </CommandButton>
    </div>
  );
}

function Source({ parts, hex }: AtHex): JSX.Element {
  const totals = parts.draft.totals.value;
  const free = totals.staying(hex);
  const canAdd = totals.reinforcementsLeft(totals.position.blockOf(hex)) > 0;
  return (
    <div class="order-line">
      <Stepper
        parts={parts}
        armies={free > 0 ? Math.min(free, parts.ui.sending.value) : totals.present(hex)}
      />
      <p>{free > 0 ? t("hexCard.willMove", { free }) : t("hexCard.noneFree")}</p>
      {free > 0 && canAdd && (
        <CommandButton parts={parts} command={add} args={[hex]}>
          {t("hexCard.addOne")}
        </CommandButton>
      )}
    </div>
  );
}

function Prospect({ parts, hex }: AtHex): JSX.Element {
  const totals = parts.draft.totals.value;
  const [armies, toll] = [totals.present(hex), totals.position.toll(hex)];
  const threat = totals.position.threat(hex);
  if (totals.position.owns(hex)) {
    return (
      <p>
        {t("hexCard.willStand")}
        <small>{threat > 0 ? t("hexCard.threat", { threat }) : t("hexCard.noThreat")}</small>
      </p>
    );
  }
  if (armies === 0) return <p>{t("hexCard.noArmies")}</p>;
  const { win, survivors } = parts.previewer.prospect(hex, armies);
  const defended = totals.position.armies(hex) > 0;
  return (
    <p>
      <strong class={toneOfChance(win)}>{t("hexCard.chance", { chance: percent(win) })}</strong>
      <small>
        {joinSentences([
          toll > 0 && t("hexCard.toll", { toll }),
          defended ? t("hexCard.survivors", { survivors }) : t("hexCard.empty"),
          threat > totals.position.armies(hex) && t("hexCard.threat", { threat }),
          parts.previewer.preview.value?.hidden_effects && t("orders.hiddenEffects"),
        ])}
      </small>
    </p>
  );
}

/** It comes and goes with the server's replies, so it must not move a button that is being pressed. */
function Warning({ parts, hex }: AtHex): JSX.Element | null {
  const warning = parts.previewer.warnings.value.get(hex);
  if (!warning) return null;
  return (
    <div class="order-line caution">
      <p role="alert">{warning.message}</p>
      <CommandButton parts={parts} command={heed} args={[hex]} class="primary">
        {t("hexCard.heed", { armies: warning.send })}
      </CommandButton>
    </div>
  );
}

function Target({ parts, hex }: AtHex): JSX.Element {
  const totals = parts.draft.totals.value;
  return (
    <>
      <Warning parts={parts} hex={hex} />
      <div class="order-line">
        <Stepper parts={parts} armies={totals.present(hex)} />
        <Prospect parts={parts} hex={hex} />
        {totals.arriving(hex) + totals.deployed(hex) > 0 && (
          <CommandButton parts={parts} command={cancel} args={[hex]}>
            {t("common.remove")}
          </CommandButton>
        )}
      </div>
    </>
  );
}

/** The armies that the selected hex gets or gives, in one line. */
export function HexStrip({ parts, hex }: AtHex & WithParts<"setup">): JSX.Element {
  const totals = parts.draft.totals.value;
  const isSource = parts.ui.selection.value?.role === "source";
  const free = isSource ? totals.staying(hex) : 0;
  const place = placeName(parts.setup.hexMap, hex);
  return (
    <section class="hex-card strip" aria-label={t("hexCard.label")}>
      <Stepper
        parts={parts}
        armies={free > 0 ? Math.min(free, parts.ui.sending.value) : totals.present(hex)}
      />
      <button
        type="button"
        class="plain"
        title={t("hexCard.details", { place })}
        onClick={() => parts.ui.showHexDetails(true)}
      >
        {isSource ? (
          <p>{free > 0 ? t("hexCard.willMove", { free }) : t("hexCard.noneFree")}</p>
        ) : (
          <Prospect parts={parts} hex={hex} />
        )}
        <Icon name="more" />
      </button>
      <CommandButton
        parts={parts}
        command={deselect}
        class="plain square"
        aria-label={t("hexCard.deselect")}
      >
        <Icon name="close" />
      </CommandButton>
    </section>
  );
}

/** The selected hex: what is known of it, and the armies that it gets or gives. */
export function HexCard({
  parts,
}: WithParts<
  | "draft"
  | "game"
  | "noteStore"
  | "pastTurns"
  | "playing"
  | "previewer"
  | "runner"
  | "setup"
  | "shown"
  | "ui"
>): JSX.Element | null {
  const { hexMap, seat } = parts.setup;
  const selection = parts.ui.selection.value;
  if (!selection) return null;
  const { hex } = selection;
  if (showsHexStrip(parts)) {
    const isWarned = selection.role === "target" && parts.previewer.warnings.value.has(hex);
    return isWarned ? (
      <div class="hex-card">
        <Warning parts={parts} hex={hex} />
      </div>
    ) : null;
  }
  const role = unlessPlaying(parts) ? "look" : selection.role;
  const pinned = parts.noteStore.notes.value.pins.some((one) => hexMap.grid.at(one.hex) === hex);

  return (
    <section class="hex-card" aria-label={t("hexCard.label")}>
      <header>
        <div>
          <h2>
            {hexTitle(hexMap, hex)} <span>{coordinates(hexMap, hex)}</span>
          </h2>
          <small>{joinWithDots(hexFacts(parts.game.value, parts.shown.value, hex))}</small>
        </div>
        {isUpright.value && role !== "look" && parts.ui.wantsHexDetails.value && (
          <IconButton
            icon="down"
            label={t("hexCard.less")}
            onClick={() => parts.ui.showHexDetails(false)}
          />
        )}
        {seat !== null && (
          <button
            type="button"
            class="plain square"
            aria-label={t("hexCard.pin")}
            aria-pressed={pinned}
            onClick={() => (pinned ? parts.runner.run(unpin, hex) : parts.runner.run(pin, hex))}
          >
            <Icon name="pin" />
          </button>
        )}
        <CommandButton
          parts={parts}
          command={deselect}
          class="plain square"
          aria-label={t("hexCard.deselect")}
        >
          <Icon name="close" />
        </CommandButton>
      </header>
      {role === "source" && <Source parts={parts} hex={hex} />}
      {role === "target" && <Target parts={parts} hex={hex} />}
    </section>
  );
}
