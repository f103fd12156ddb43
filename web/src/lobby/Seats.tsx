import type { JSX } from "preact";
import type { Game, Player } from "../api/types";
import { CommanderLabel } from "../portraits/CommanderLabel";
import { teamLetter } from "../text/format";
import { t } from "../text/t";
import { IconButton } from "../ui/Icon";
import { Tag } from "../ui/Tag";
import { nameOfStake } from "./nameOfStake";

interface Props {
  game: Game;
  /** Given to whoever may remove players. */
  onRemove?(player: Player): void;
}

function marksOf(game: Game, player: Player): [tone: string, words: string][] {
  const marks: [string, string | false][] = [
    ["good", player.seat === game.my_seat && t("common.you")],
    [
      "quiet",
      player.kind === "computer" && t("seats.computer", { skill: player.skill ?? "normal" }),
    ],
    ["quiet", player.character !== null && t("seats.character", { character: player.character })],
    ["quiet", player.kind === "bot" && t("common.botAccount")],
    ["warn", player.invited && t("seats.invited")],
    ["good", player.online && player.seat !== game.my_seat && t("seats.online")],
  ];
  const stake = game.stakes?.held.find(({ seat }) => seat === player.seat);
  if (stake) marks.push(["warn", t("seats.stake", { stake: nameOfStake(stake) })]);
  if (game.roll_call_ends && player.kind !== "computer") {
    marks.push(player.present ? ["good", t("seats.present")] : ["warn", t("seats.absent")]);
  }
  return marks.flatMap(([tone, words]) => (words ? [[tone, words]] : []));
}

function Occupant({ game, player }: { game: Game; player: Player }): JSX.Element {
  const name = (
    <strong>
      {player.user ? <a href={`/players/${player.user}`}>{player.name}</a> : player.name}
    </strong>
  );
  return (
    <span class="grow occupant">
      {player.commander ? (
        <CommanderLabel commander={player.commander}>{name}</CommanderLabel>
      ) : (
        name
      )}
      <Tag of={player} />
      {marksOf(game, player).map(([tone, words]) => (
        <span key={words} class={`badge ${tone}`}>
          {words}
        </span>
      ))}
    </span>
  );
}

export function Seats({ game, onRemove }: Props): JSX.Element {
  const seats = Array.from({ length: game.seats }, (_, index) => index + 1);
  return (
    <ol class="rows" aria-label={t("seats.label")}>
      {seats.map((seat) => {
        const player = game.players.find((one) => one.seat === seat);
        const team = game.rules.teams.findIndex((members) => members.includes(seat));
        return (
          <li key={seat}>
            <span class={player && !player.invited ? "seat-number" : "seat-number free"}>
              {seat}
            </span>
            {player ? (
              <Occupant game={game} player={player} />
            ) : (
              <span class="grow muted">{t("seats.free")}</span>
            )}
            {onRemove && player && seat !== game.my_seat && (
              <IconButton
                icon="close"
                label={t("seats.remove", { name: player.name })}
                onClick={() => onRemove(player)}
              />
            )}
            {team >= 0 && <span class="badge">{t("seats.team", { team: teamLetter(team) })}</span>}
          </li>
        );
      })}
    </ol>
  );
}
