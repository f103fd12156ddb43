import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { PartName, WithParts } from "../../game/commands/parts";
import { CommandButton } from "../../game/widgets/CommandButton";
import { t } from "../../text/t";
import { Select } from "../../ui/forms";
import { nameOfPlace } from "../nameOfPlace";
import type { WithEmpire } from "./commands";
import { nameOf, purposeOf } from "./content";
import { Amount, Drawing } from "./Drawing";
import { forecastOf, ownSettlements, queueOf, type Settlement, storesIn } from "./holdings";
import { drafted } from "./ownOrders";
import { Queue } from "./Queue";
import { Slider } from "./Slider";
import { hire, placeFor } from "./settlementCommands";

type Props = WithParts<PartName> & WithEmpire;

/** Without a settlement, each thing goes to the largest that can take it. */
export function ThingButtons(props: Props & { settlement?: Settlement }): JSX.Element {
  const { parts, empire, commands, settlement } = props;
  return (
    <div class="thing-buttons">
      {empire.content.things.map((thing) => {
        const place = placeFor(parts, thing.id, settlement && [settlement]);
        const hex = settlement && parts.setup.hexMap.grid.at(settlement.hex);
        return (
          <CommandButton
            key={thing.id}
            parts={parts}
            command={commands.build}
            args={hex === undefined ? [thing.id] : [thing.id, hex]}
            disabled={!place}
          >
            <Drawing of={thing.id} />
            <strong>{nameOf(thing.id)}</strong>
            <Amount of="work">{thing.work}</Amount>
            <small>{purposeOf(empire.content, thing)}</small>
          </CommandButton>
        );
      })}
    </div>
  );
}

function Hiring({ parts, empire }: Props): JSX.Element {
  const [rate, work] = [empire.content.rates.hire, drafted(parts, "hire")[0]?.work ?? 0];
  const affordable = Math.floor((storesIn(parts.position.value)?.cash ?? 0) / rate);
  return (
    <Slider
      label={t("economy.build.hire", { work, cash: work * rate })}
      value={work}
      min={0}
      max={Math.max(work, Math.min(200, affordable))}
      onChange={(wanted) => parts.runner.run(hire, wanted)}
    />
  );
}

export function BuildPage(props: Props): JSX.Element {
  const { parts } = props;
  const [chosen, choose] = useState<string>();
  const all = ownSettlements(parts);
  if (all.length === 0) return <p class="muted">{t("economy.noSettlements")}</p>;
  const places = all.map(({ hex }) => [hex.join(), nameOfPlace(parts.setup.hexMap, hex)] as const);
  return (
    <>
      <p class="muted">{t("economy.build.about", { work: forecastOf(parts)?.work ?? 0 })}</p>
      <ThingButtons {...props} settlement={all.find(({ hex }) => hex.join() === chosen)} />
      <Select
        label={t("economy.build.where")}
        options={[[undefined, t("economy.build.largest")], ...places]}
        value={chosen}
        onChange={choose}
      />
      <h3>{t("economy.queue.title")}</h3>
      <Queue {...props} />
      {queueOf(parts).length + drafted(parts, "hire").length > 0 && <Hiring {...props} />}
    </>
  );
}
