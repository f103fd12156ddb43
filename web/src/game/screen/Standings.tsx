import type { JSX } from "preact";
import type { Game, Player, Schemas } from "../../api/types";
import { localTime } from "../../base/times";
import { distinctSeats } from "../../board/seatColours";
import { hasWar } from "../../site/expansionOffers";
import { formatNumber, joinWithDots } from "../../text/format";
import { t } from "../../text/t";
import { Tag } from "../../ui/Tag";
import { inPlaceOfWar } from "../commands/expansion";
import type { WithParts } from "../commands/parts";
import { isOver } from "../model/game";
import { teamOf } from "../model/naming";
import { SeatBadge } from "../widgets/SeatLabel";

function marksOf(game: Game, player: Player, isNeighbour: boolean): string {
  const running = !isOver(game) && !player.out && !player.resigned;
  const team = teamOf(game, player.seat);
  const marks = [
    player.seat === game.my_seat && t("standings.you"),
    isNeighbour && game.seats > distinctSeats && t("standings.neighbour"),
    team && t("standings.team", { team }),
    player.kind === "computer" && t("standings.computer", { skill: player.skill ?? "normal" }),
    running &&
      hasWar(game.rules) &&
      player.character &&
      t("seats.character", { character: player.character }),
    player.kind === "bot" && t("standings.botAccount"),
    hasWar(game.rules) && game.winners.includes(player.seat) && t("standings.winner"),
    player.resigned ? t("standings.resigned") : player.out && t("standings.out"),
    player.substitute && t("standings.substitute"),
    running && player.stand_in && t("standings.standIn"),
    running && player.away_until && t("standings.away", { time: localTime(player.away_until) }),
    running && player.online && player.seat !== game.my_seat && t("standings.online"),
    running && player.kind !== "computer" && player.ready && t("standings.ready"),
    running && player.draw && t("standings.agreesToDraw"),
  ];
  return joinWithDots(marks);
}

type Totals = Pick<Schemas["Standing"], "hexes" | "supply" | "armies">;

/** Under fog there are no standings, and only the blocks of one's own team can be added up. */
function totalsOf(blocks: Schemas["Block"][], seat: number): Totals | undefined {
  const own = blocks.filter(({ owner }) => owner === seat);
  const sum = (name: "size" | "supply" | "armies"): number =>
    own.reduce((all, block) => all + block[name], 0);
  return own.length > 0
    ? { hexes: sum("size"), supply: sum("supply"), armies: sum("armies") }
    : undefined;
}

export function Standings({
  parts,
  final,
  first = Infinity,
}: WithParts<"colourOf" | "expansions" | "game" | "pastTurns" | "position"> & {
  final?: boolean;
  /** Only so many are listed, and the viewer. */
  first?: number;
}): JSX.Element {
  const game = parts.game.value;
  const { view } = (!final && parts.pastTurns.past.value) || parts.position.value;
  const standings = (final && game.result?.standings) || view.standings;
  const figures = inPlaceOfWar(parts)?.figures;
  const near = parts.position.value.neighbouringSeats();
  const standingOf = new Map(standings.map((standing) => [standing.seat, standing]));
  const placeOf = ({ seat }: Player): number => (figures ? 0 : standingOf.get(seat)?.place) ?? 0;
  const titles = figures?.titles ?? [
    t("standings.land"),
    t("standings.supply"),
    t("standings.armies"),
  ];

  return (
    <table class="standings" aria-label={t("standings.label")}>
      <thead>
        <tr>
          <th scope="col">{t("standings.player")}</th>
          {titles.map((title) => (
            <th key={title} scope="col">
              {title}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {[...game.players]
          .sort((a, b) => placeOf(a) - placeOf(b))
          .filter(({ seat }, index) => index < first || seat === game.my_seat)
          .map((player) => {
            const totals = standingOf.get(player.seat) ?? totalsOf(view.blocks, player.seat);
            const values = figures?.of(view, player.seat) ?? [
              totals?.hexes,
              totals?.supply,
              totals?.armies,
            ];
            const Name = player.user ? "a" : "span";
            const cell = (value = player.out ? 0 : undefined): string =>
              value === undefined ? "?" : formatNumber(value);
            return (
              <tr key={player.seat} aria-current={player.seat === game.my_seat}>
                <th scope="row">
                  <div>
                    {placeOf(player) > 0 && <span class="rank">{placeOf(player)}.</span>}
                    <SeatBadge parts={parts} seat={player.seat} />
                    <Name class="name" href={player.user ? `/players/${player.user}` : undefined}>
                      <bdi>{player.name}</bdi>
                      <small>{marksOf(game, player, near.has(player.seat))}</small>
                    </Name>
                    <Tag of={player} />
                  </div>
                </th>
                {titles.map((title, column) => (
                  <td key={title}>{cell(values[column])}</td>
                ))}
              </tr>
            );
          })}
      </tbody>
    </table>
  );
}
