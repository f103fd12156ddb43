import type { JSX } from "preact";
import { offersIn } from "../../site/expansionOffers";
import { rich } from "../../text/rich";
import { t } from "../../text/t";
import { Dialog } from "../../ui/Dialog";
import { inPlaceOfWar } from "../commands/expansion";
import { keyedCommandsOf } from "../commands/keyed";
import { open } from "../commands/looking";
import type { WindowProps, WithParts } from "../commands/parts";
import { describeTool, toolsOf } from "../commands/tools";
import { CommandButton } from "../widgets/CommandButton";

/** A capital letter is typed with Shift. */
function keyName(key: string): string {
  if (key === " ") return t("help.key.space");
  return key.replace(/\b[A-Z]$/, "Shift+$&").replace(/\b[a-z]$/, (letter) => letter.toUpperCase());
}

function ClassicPoints({ parts }: WithParts<"setup">): JSX.Element {
  const { toll, supply, conquest_percent, sea_opens, stalemate_turns } = parts.setup.rules;
  return (
    <ul>
      <li>{rich("help.simultaneous", { conquestPercent: conquest_percent })}</li>
      <li>{rich("help.supply", { open: supply.open, town: supply.town, city: supply.city })}</li>
      <li>{rich("help.reach")}</li>
      <li>{rich("help.toll", { town: toll.town, city: toll.city })}</li>
      <li>{rich("help.calamity")}</li>
      {sea_opens !== null && <li>{rich("help.sea", { turn: sea_opens })}</li>}
      {stalemate_turns > 0 && <li>{rich("help.stalemate", { turns: stalemate_turns })}</li>}
    </ul>
  );
}

export function Help({
  parts,
  onClose,
}: WindowProps<"expansions" | "runner" | "setup">): JSX.Element {
  const replaced = inPlaceOfWar(parts);
  const keys: [readonly string[], string][] = [
    [[t("help.key.arrows")], t("help.arrows")],
    [replaced ? [] : [t("help.key.digits")], t("help.digits")],
    ...toolsOf(parts).map((tool): [string[], string] => [
      tool.key ? [tool.key] : [],
      describeTool(tool, tool.label),
    ]),
    ...keyedCommandsOf(parts).flatMap(({ keys, help }): [readonly string[], string][] =>
      keys ? [[keys, help]] : [],
    ),
    [["`"], t("help.console")],
  ];

  return (
    <Dialog title={t("help.title")} class="help wide" onClose={onClose}>
      {replaced ? <replaced.HelpPoints /> : <ClassicPoints parts={parts} />}
      <p class="row">
        <CommandButton parts={parts} command={open} args={["rules"]}>
          {t("help.rules")}
        </CommandButton>
        <a href={replaced ? `/learn/${offersIn(parts.setup.rules)[0]?.name}` : "/learn"}>
          {t("help.learn")}
        </a>
      </p>
      <h3>{t("help.keys")}</h3>
      <dl class="keys">
        {keys
          .filter(([names]) => names.length > 0 || !replaced)
          .map(([names, help]) => (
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
