import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Game, Player } from "../api/types";
import { formatList } from "../text/format";
import { t } from "../text/t";
import { Dialog } from "../ui/Dialog";
import { Check } from "../ui/forms";
import type { Audience } from "./api";

interface Props {
  game: Game;
  value: Audience;
  onChange(to: Audience): void;
}

/** The computer reads nothing. */
function othersIn({ players, my_seat }: Game): Player[] {
  return players.filter(({ seat, kind }) => seat !== my_seat && kind !== "computer");
}

/** The arguments of a message that speaks of an audience. */
export function audienceOf(game: Game, to: Audience): { audience: string; names: string } {
  if (typeof to === "string") return { audience: to, names: "" };
  const nameOf = (wanted: number): string =>
    game.players.find(({ seat }) => seat === wanted)?.name ??
    t("talk.audience.seat", { seat: wanted });
  return { audience: "seats", names: formatList(to.map(nameOf)) };
}

function Several({ game, value, onChange }: Props): JSX.Element {
  const [seats, setSeats] = useState(Array.isArray(value) ? value : []);
  return (
    <Dialog title={t("talk.audience.severalTitle")} onClose={() => onChange(value)}>
      <div class="columns several">
        {othersIn(game).map(({ seat, name }) => (
          <Check
            key={seat}
            label={name}
            value={seats.includes(seat)}
            onChange={(on) => setSeats(on ? [...seats, seat] : seats.filter((one) => one !== seat))}
          />
        ))}
      </div>
      <div class="row end">
        <button
          type="button"
          class="primary"
          disabled={seats.length === 0}
          onClick={() => onChange([...seats].sort((a, b) => a - b))}
        >
          {t("common.done")}
        </button>
      </div>
    </Dialog>
  );
}

export function AudiencePicker({ game, value, onChange }: Props): JSX.Element {
  const [picking, setPicking] = useState(false);
  const others = othersIn(game);
  const team = game.rules.teams.find((seats) => seats.includes(game.my_seat ?? 0)) ?? [];
  const options: Audience[] = ["all"];
  if (team.length > 1) options.push("team");
  options.push(...others.map(({ seat }) => [seat]));
  if (!options.some((option) => `${option}` === `${value}`)) options.push(value);

  function pick({ currentTarget: select }: JSX.TargetedEvent<HTMLSelectElement>): void {
    const option = options[select.selectedIndex];
    if (option) onChange(option);
    else setPicking(true);
  }

  return (
    <>
      <select
        class={value === "all" ? "grow" : "grow private-audience"}
        aria-label={t("talk.audience.label")}
        value={`${value}`}
        onChange={pick}
      >
        {options.map((option) => (
          <option key={`${option}`} value={`${option}`}>
            {t("talk.audience.option", audienceOf(game, option))}
          </option>
        ))}
        {others.length > 1 && <option value="several">{t("talk.audience.several")}</option>}
      </select>
      {picking && (
        <Several
          game={game}
          value={value}
          onChange={(to) => {
            setPicking(false);
            onChange(to);
          }}
        />
      )}
    </>
  );
}
