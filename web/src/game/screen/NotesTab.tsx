import type { JSX } from "preact";
import { joinSentences } from "../../text/format";
import { t } from "../../text/t";
import { Icon } from "../../ui/Icon";
import { pin, unpin } from "../commands/noting";
import type { WithParts } from "../commands/parts";
import { isTeammate, placeName } from "../model/naming";
import { CommandButton } from "../widgets/CommandButton";
import { HexLink } from "../widgets/HexLink";
import { SeatLabel } from "../widgets/SeatLabel";

export function NotesTab({
  parts,
}: WithParts<"colourOf" | "game" | "noteStore" | "runner" | "setup">): JSX.Element {
  const { noteStore, setup, game } = parts;
  const { text, pins, team_pins } = noteStore.notes.value;
  const { grid } = setup.hexMap;
  const inTeam = game.value.players.some(({ seat }) => isTeammate(game.value, seat));
  return (
    <>
      <div class="list-head">
        <h2>
          <label for="notes">{t("notes.title")}</label>
        </h2>
        <small>{noteStore.unsent.value ? t("common.saving") : text && t("notes.saved")}</small>
      </div>
      <textarea
        id="notes"
        rows={6}
        maxLength={10_000}
        placeholder={t("notes.placeholder")}
        value={text}
        onInput={(event) => noteStore.change({ text: event.currentTarget.value })}
      />
      <h2>{t("notes.pins")}</h2>
      <p class="hint">
        {joinSentences([t("notes.pinHint"), inTeam ? t("notes.teamSees") : t("notes.onlyYouSee")])}
      </p>
      <ul class="pins">
        {pins.map(({ hex: place, label }) => {
          const hex = grid.at(place);
          const name = placeName(setup.hexMap, hex);
          return (
            <li key={hex}>
              <HexLink parts={parts} hex={hex} />
              <input
                aria-label={t("notes.pinLabel", { name })}
                placeholder={t("notes.pinPlaceholder")}
                maxLength={60}
                value={label}
                onInput={(event) => parts.runner.run(pin, hex, event.currentTarget.value)}
              />
              <CommandButton
                parts={parts}
                command={unpin}
                args={[hex]}
                class="plain square"
                aria-label={t("notes.unpin", { name })}
              >
                <Icon name="close" />
              </CommandButton>
            </li>
          );
        })}
        {team_pins.map(({ seat, hex, label }) => (
          <li key={`${seat} ${hex}`}>
            <HexLink parts={parts} hex={grid.at(hex)} />
            <bdi>{label}</bdi>
            <SeatLabel parts={parts} seat={seat} />
          </li>
        ))}
      </ul>
    </>
  );
}
