import type { JSX } from "preact";
import type { Coord, Schemas } from "../../../api/types";
import { t } from "../../../text/t";
import { show } from "../../commands/looking";
import type { Parts, WithParts } from "../../commands/parts";
import { turn as goToTurn, playOn } from "../../commands/reviewing";
import { placeName, seatName } from "../../model/naming";
import { describeTruce } from "../../model/truceNews";
import { CommandButton } from "../../widgets/CommandButton";

type Moment = Schemas["Moment"];
type Props = WithParts<"colourOf" | "game" | "runner" | "setup" | "truceStore" | "ui">;

interface Line {
  turn: number;
  seat: number;
  hex: Coord | null;
  text: string;
}

function lineOf({ game, setup }: Parts<"game" | "setup">, moment: Moment): Line {
  const { seat, other, hex, amount } = moment;
  const who = seat === setup.seat ? "you" : other === setup.seat ? "otherIsYou" : "others";
  const [name, rival] = [seatName(game.value, seat), seatName(game.value, other)];
  const place = hex ? placeName(setup.hexMap, setup.hexMap.grid.at(hex)) : "";
  const texts: Record<Moment["kind"], () => string> = {
    lead: () => t("moment.lead", { who, name }),
    conquest: () => t("moment.conquest", { who, name, rival, amount }),
    upset: () => t("moment.upset", { who, name, place, chance: 100 - amount }),
    out: () =>
      other ? t("moment.out", { who, name, rival }) : t("moment.resigned", { who, name }),
    starved: () => t("moment.starved", { who, name, amount, place }),
    unguarded: () => t("moment.unguarded", { who, name, place, amount }),
    long_odds: () => t("moment.longOdds", { who, name, place, amount }),
    toll_unpaid: () => t("moment.tollUnpaid", { who, name, place, amount }),
  };
  return { ...moment, text: texts[moment.kind]() };
}

/** It leads to the map as that turn left it. */
function MomentLink({ parts, line }: Props & { line: Line }): JSX.Element {
  async function visit(): Promise<void> {
    parts.ui.showWindow(undefined);
    await parts.runner.run(goToTurn, line.turn);
    if (line.hex) await parts.runner.run(show, parts.setup.hexMap.grid.at(line.hex));
  }
  return (
    <button type="button" class="moment" onClick={visit}>
      <b style={{ borderColor: parts.colourOf(line.seat) }}>
        {t("common.turn", { turn: line.turn })}
      </b>
      <span>{line.text}</span>
    </button>
  );
}

/** With the breaches of truces: the viewer's own, or else the first few. */
export function TurningPoints({
  parts,
  moments,
}: Props & { moments: Moment[] }): JSX.Element | null {
  const { seat } = parts.setup;
  const breaches = (parts.truceStore.all.value ?? [])
    .flatMap((truce) => {
      const [breach] = truce.breaches;
      if (!breach) return [];
      const text = describeTruce(parts.game.value, truce);
      return {
        ...breach,
        turn: truce.broken_in ?? 0,
        text,
        isOwn: [truce.from, truce.to].includes(seat ?? 0),
      };
    })
    .sort((a, b) => Number(b.isOwn) - Number(a.isOwn) || a.turn - b.turn)
    .filter(({ isOwn }, index) => isOwn || index < 3);
  const lines = [...breaches, ...moments.map((one) => lineOf(parts, one))];
  if (lines.length === 0) return null;
  return (
    <section>
      <h3>{t("ending.turningPoints")}</h3>
      {lines
        .sort((a, b) => a.turn - b.turn)
        .map((line) => (
          <MomentLink key={`${line.turn} ${line.text}`} parts={parts} line={line} />
        ))}
    </section>
  );
}

/** The viewer's own, or else the whole game's. */
export function Mistake({ parts, mistakes }: Props & { mistakes: Moment[] }): JSX.Element | null {
  const own = mistakes.find(({ seat }) => seat === parts.setup.seat);
  const worst = own ?? [...mistakes].sort((a, b) => b.amount - a.amount)[0];
  if (!worst) return null;
  return (
    <section>
      <h3>{own ? t("ending.ownMistake") : t("ending.mistake")}</h3>
      <MomentLink parts={parts} line={lineOf(parts, worst)} />
      <CommandButton parts={parts} command={playOn} args={[worst.turn, worst.seat]} class="place">
        {t("ending.tryAgain", { turn: worst.turn })}
      </CommandButton>
    </section>
  );
}
