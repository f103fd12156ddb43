import type { JSX } from "preact";
import { Dialog } from "../../ui/Dialog";
import { commands } from "../commands/registry";
import { toolHints, toolsFor } from "../desk";
import { toolKeys } from "../input";
import type { WindowProps } from "./Windows";

/** A capital letter is typed with Shift. */
function keyName(key: string): string {
  if (key === " ") return "Space";
  return key.replace(/\b[A-Z]$/, "Shift+$&").replace(/\b[a-z]$/, (letter) => letter.toUpperCase());
}

export function Help({ table, onClose }: WindowProps): JSX.Element {
  const { toll, supply, conquest_percent, fog } = table.world.rules;
  const keys: [readonly string[], string][] = [
    [["Arrows"], "Move the map, or the cursor once there is one. With Shift, make a cursor."],
    [["0 to 9"], "Set the number of armies for the selected hex."],
    ...toolsFor({ fog }).map((tool): [string[], string] => [
      [toolKeys[tool]],
      `The ${tool} tool. ${toolHints[tool]}`,
    ]),
    ...commands.flatMap(({ keys, help }): [readonly string[], string][] =>
      keys ? [[keys, help]] : [],
    ),
    [["`"], "Open the console."],
  ];

  return (
    <Dialog title="How to play" class="help wide" onClose={onClose}>
      <ul>
        <li>
          <b>Everyone moves at once.</b> Give orders, and confirm them before the countdown ends.
          Hold {conquest_percent}% of the land to win.
        </li>
        <li>
          <b>Land feeds armies:</b> open land {supply.open}, a town {supply.town}, a city{" "}
          {supply.city}. What a connected block can feed beyond its armies comes as reinforcements.
        </li>
        <li>
          <b>Armies go anywhere in or next to their block,</b> or straight across the sea to a shore
          with no rival's armies.
        </li>
        <li>
          <b>Entering costs a toll:</b> {toll.town} for a town, {toll.city} for a city.
        </li>
        <li>
          <b>A block with more armies than it can feed loses them all.</b> Cut a rival's land in
          two, and guard your own.
        </li>
      </ul>
      <p>
        <a href="/learn">Learn it in a five-minute guided game</a>
      </p>
      <h3>Keys</h3>
      <dl class="keys">
        {keys.map(([names, help]) => (
          <div key={help}>
            <dt>
              {names.map((name) => (
                <kbd key={name}>{keyName(name)}</kbd>
              ))}
            </dt>
            <dd>{help}</dd>
          </div>
        ))}
      </dl>
    </Dialog>
  );
}
