import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import type { Hex } from "../../board/grid";
import type { PartName, WithParts } from "../../game/commands/parts";
import { deselect } from "../../game/commands/picking";
import { coordinates, seatName } from "../../game/model/naming";
import { CommandButton } from "../../game/widgets/CommandButton";
import { joinWithDots } from "../../text/format";
import { t } from "../../text/t";
import { Icon } from "../../ui/Icon";
import { Picture } from "../Picture";
import { Amount } from "./Amount";
import { aims } from "./catalogue";
import { type Own, titleOfHex } from "./commands";
import { spellDrawings } from "./drawings";
import {
  builtAt,
  isDrafting,
  isRoad,
  isSite,
  keptAt,
  orderAt,
  type Placed,
  roadNear,
  spellsOn,
  towersOn,
} from "./field";
import { mostAwaited, whyNotBuild } from "./orderCommands";
import { TowerTree } from "./TowerTree";
import { aimName, gradeName, spellName, spellUse, towerNumbers, towerUse } from "./words";

type Props = WithParts<PartName> & Own & { hex: Hex };

function TowerActions({
  parts,
  siege,
  commands,
  hex,
  tower,
}: Props & { tower?: Placed }): JSX.Element {
  const kept = keptAt(parts, hex);
  const shoots = tower && siege.catalogue.tower(tower.kind)?.shot !== "none";
  const nextAim = aims[(aims.indexOf(tower?.target ?? "first") + 1) % aims.length] ?? "first";
  return (
    <div class="siege-actions">
      {shoots && (
        <CommandButton parts={parts} command={commands.target} args={[hex, nextAim]}>
          {t("siege.card.aim", { aim: aimName(tower.target) })}
        </CommandButton>
      )}
      <CommandButton parts={parts} command={commands.raze} args={[hex]}>
        {kept && t("siege.card.raze", { gold: siege.catalogue.refund(kept) })}
        {!kept && (tower ? t("siege.card.remove") : t("siege.card.keep"))}
      </CommandButton>
    </div>
  );
}

function Spells({ parts, siege, commands, hex }: Props): JSX.Element {
  const order = orderAt(parts, hex, "cast");
  const when = order?.when ?? 1;
  return (
    <>
      <div class="siege-actions">
        {siege.catalogue.content.spells.map(({ id, mana }) => (
          <CommandButton
            key={id}
            parts={parts}
            command={commands.cast}
            args={[id, hex]}
            aria-pressed={order?.spell === id}
          >
            <Picture shapes={spellDrawings[id] ?? []} />
            {spellName(id)}
            <Amount of="mana" count={mana} />
          </CommandButton>
        ))}
      </div>
      {order && (
        <div class="order-line">
          <p>{t("siege.spell.when", { count: when })}</p>
          <div class="stepper">
            <CommandButton
              parts={parts}
              command={commands.cast}
              args={[order.spell, hex, Math.max(1, when - 1)]}
              aria-label={t("siege.card.fewer")}
            >
              <Icon name="minus" />
            </CommandButton>
            <output>{when}</output>
            <CommandButton
              parts={parts}
              command={commands.cast}
              args={[order.spell, hex, Math.min(mostAwaited, when + 1)]}
              aria-label={t("siege.card.more")}
            >
              <Icon name="plus" />
            </CommandButton>
          </div>
          <CommandButton parts={parts} command={commands.uncast} args={[hex]}>
            {t("siege.card.remove")}
          </CommandButton>
        </div>
      )}
    </>
  );
}

/** The heading, and the two lines under it. */
function wordsFor(
  { parts, siege, hex }: Props,
  tower: Placed | undefined,
  showsSpell: boolean,
): string[] {
  const { catalogue, viewed } = siege;
  const { hexMap, seat } = parts.setup;
  const planned = spellsOn(parts).findLast((one) => hexMap.grid.at(one.hex) === hex);
  const spell = catalogue.spell(planned?.spell ?? "");
  if (showsSpell && spell && planned)
    return [
      spellName(spell.id),
      planned.seat === seat ? "" : seatName(parts.game.value, planned.seat),
      spellUse(spell),
    ];

  const looked = viewed.value?.hex === hex ? viewed.value.grade : undefined;
  if (looked)
    return [
      gradeName(catalogue, looked),
      whyNotBuild(catalogue, parts, hex, looked) ?? towerNumbers(catalogue, looked),
      towerUse(catalogue, looked),
    ];
  if (tower) {
    const facts = [
      tower.seat !== seat && seatName(parts.game.value, tower.seat),
      towerNumbers(catalogue, tower, tower.range),
      tower.damage > 0 && !tower.isPlanned && t("siege.card.lastWave", { damage: tower.damage }),
    ];
    return [gradeName(catalogue, tower), joinWithDots(facts), towerUse(catalogue, tower)];
  }
  if (isSite(hexMap, hex))
    return [
      titleOfHex(parts, hex),
      t("siege.hex.cover", { count: roadNear(hexMap, hex) }),
      isDrafting(parts) ? t("siege.card.choose") : "",
    ];
  return [
    titleOfHex(parts, hex),
    "",
    isRoad(hexMap, hex) ? t("siege.card.roadHint") : t("siege.refusal.noSite"),
  ];
}

function Card(props: Props): JSX.Element {
  const { parts, siege, hex } = props;
  const { hexMap, seat } = parts.setup;
  const tower = towersOn(siege.catalogue, parts).get(hex);
  const mayOrder = isDrafting(parts);
  const isForSpell = parts.ui.selection.value?.role === "target" || !isSite(hexMap, hex);
  const showsSpell = isRoad(hexMap, hex) || (isForSpell && !!orderAt(parts, hex, "cast"));
  const isOwn = ((tower ?? builtAt(parts, hex))?.seat ?? seat) === seat;
  const mayBuild = mayOrder && !showsSpell && isOwn && isSite(hexMap, hex);
  const [title, facts, use] = wordsFor(props, tower, showsSpell);

  const card = useRef<HTMLElement>(null);
  useEffect(() => {
    if (parts.ui.cursor.peek() === hex)
      card.current?.querySelector<HTMLElement>(":scope > div button")?.focus();
    return () => {
      siege.viewed.value = undefined;
    };
  }, []);

  return (
    <section ref={card} class="hex-card siege-card" aria-label={t("hexCard.label")}>
      <header>
        <div>
          <h2>
            {title} <span>{joinWithDots([coordinates(hexMap, hex), facts])}</span>
          </h2>
          <small>{use}</small>
        </div>
        <CommandButton
          parts={parts}
          command={deselect}
          class="plain square"
          aria-label={t("hexCard.deselect")}
        >
          <Icon name="close" />
        </CommandButton>
      </header>
      {mayBuild && <TowerTree {...props} chosen={tower} />}
      {mayBuild && (tower || builtAt(parts, hex)) && <TowerActions {...props} tower={tower} />}
      {mayOrder && showsSpell && <Spells {...props} />}
    </section>
  );
}

export function HexCard(props: WithParts<PartName> & Own): JSX.Element | null {
  const { ui, pastTurns } = props.parts;
  const hex = ui.selection.value?.hex;
  return hex === undefined || pastTurns.playback.value ? null : (
    <Card key={hex} {...props} hex={hex} />
  );
}
