import type { JSX } from "preact";
import type { WithParts } from "../../game/commands/parts";
import { CommandButton } from "../../game/widgets/CommandButton";
import { t } from "../../text/t";
import { Icon } from "../../ui/Icon";
import { nameOfPlace } from "../nameOfPlace";
import type { WithEmpire } from "./commands";
import { findThing, nameOf } from "./content";
import { Drawing } from "./Drawing";
import { forecastOf, queueOf } from "./holdings";
import { unbuild } from "./settlementCommands";

export function Queue({
  parts,
  empire,
}: WithParts<"draft" | "position" | "previewer" | "runner" | "setup"> & WithEmpire): JSX.Element {
  const queue = queueOf(parts);
  if (queue.length === 0) return <p class="muted">{t("economy.queue.empty")}</p>;
  return (
    <ul class="drawn-rows queue" aria-label={t("economy.queue.title")}>
      {queue.map(({ thing, hex }, index) => {
        const [name, foreseen] = [nameOf(thing), forecastOf(parts)?.queue[index]];
        const due = foreseen?.thing === thing ? foreseen : undefined;
        const place = nameOfPlace(parts.setup.hexMap, hex);
        return (
          <li key={index}>
            <Drawing of={thing} />
            <div class="grow">
              {t("economy.thingAt", { name, place })}
              <progress
                aria-label={name}
                value={due?.progress ?? 0}
                max={findThing(empire.content, thing)?.work}
              />
            </div>
            {due && (
              <span class={due.done_on ? "badge" : "badge warn"}>
                {t("economy.queue.due", { turn: due.done_on ?? 0 })}
              </span>
            )}
            <CommandButton
              parts={parts}
              command={unbuild}
              args={[index + 1]}
              class="plain square"
              aria-label={t("economy.queue.remove", { name })}
            >
              <Icon name="close" />
            </CommandButton>
          </li>
        );
      })}
    </ul>
  );
}
