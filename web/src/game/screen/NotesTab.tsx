import type { JSX } from "preact";
import { Icon } from "../../ui/Icon";
import { perform } from "../commands/command";
import { pin, unpin } from "../commands/noting";
import { isTeammate, placeName } from "../naming";
import { type AtTable, Do, Place, Who } from "./parts";

export function NotesTab({ table }: AtTable): JSX.Element {
  const { notebook, world, game } = table;
  const { text, pins, team_pins } = notebook.notes.value;
  const { grid } = world.atlas;
  const inTeam = game.value.players.some(({ seat }) => isTeammate(game.value, seat));
  return (
    <>
      <div class="list-head">
        <h2>
          <label for="notes">Your private notes</label>
        </h2>
        <small>{notebook.unsent.value ? "Saving…" : text && "Kept on the server"}</small>
      </div>
      <textarea
        id="notes"
        rows={6}
        maxLength={10_000}
        placeholder="What is the plan for tomorrow?"
        value={text}
        onInput={(event) => notebook.change({ text: event.currentTarget.value })}
      />
      <h2>Pins</h2>
      <p class="hint">
        Select a hex and press its pin button.{" "}
        {inTeam ? "Your team sees your pins." : "Only you see them."}
      </p>
      <ul class="pins">
        {pins.map(({ hex: place, label }) => {
          const hex = grid.at(place);
          const name = placeName(world.atlas, hex);
          return (
            <li key={hex}>
              <Place table={table} hex={hex} />
              <input
                aria-label={`Label for ${name}`}
                placeholder="Label"
                maxLength={60}
                value={label}
                onInput={(event) => perform(table, pin, hex, event.currentTarget.value)}
              />
              <Do
                table={table}
                command={unpin}
                args={[hex]}
                class="plain square"
                aria-label={`Unpin ${name}`}
              >
                <Icon name="close" />
              </Do>
            </li>
          );
        })}
        {team_pins.map(({ seat, hex, label }) => (
          <li key={`${seat} ${hex}`}>
            <Place table={table} hex={grid.at(hex)} />
            <bdi>{label}</bdi>
            <Who table={table} seat={seat} />
          </li>
        ))}
      </ul>
    </>
  );
}
