import type { JSX } from "preact";
import type { PartName, WithParts } from "../../game/commands/parts";
import { deselect } from "../../game/commands/picking";
import { CommandButton } from "../../game/widgets/CommandButton";
import { t } from "../../text/t";
import { Drawing } from "./Amounts";
import { type WithVoyage, weaponInHand } from "./commands";
import { nameOf } from "./names";
import { hasBarrage, pace, unfire, unlessAfloat } from "./orderCommands";
import { drafted, forecastOf, rigOf, rounded, type Ship, shipAfloat } from "./ship";
import { fireTool, sailTool } from "./voyage";
import { describeCourse, isRunningOut } from "./words";

type Props = WithParts<PartName> & WithVoyage;
type ShipProps = Props & { ship: Ship };

export function Paces({ parts, voyage, ship }: ShipProps): JSX.Element {
  return (
    <fieldset class="ship-options" aria-label={t("voyage.helm.pace")}>
      {voyage.book.content.paces.map(({ id, hexes, eats }) => (
        <CommandButton
          key={id}
          parts={parts}
          command={pace}
          args={[id]}
          title={t("voyage.helm.eats", { eats: eats / 10 })}
          aria-pressed={rigOf(parts, ship).pace === id}
        >
          {nameOf(id)} <small>{t("voyage.helm.hexes", { hexes })}</small>
        </CommandButton>
      ))}
    </fieldset>
  );
}

export function Course({ parts }: Props): JSX.Element | null {
  const [forecast, position] = [forecastOf(parts), parts.position.value];
  if (!forecast) return null;
  return (
    <small class={isRunningOut(forecast, position.turn) ? "runs-out" : undefined}>
      {describeCourse(forecast, position)}
    </small>
  );
}

function Weapons({ parts, voyage, commands, ship }: ShipProps): JSX.Element {
  const { book } = voyage;
  return (
    <fieldset class="ship-options" aria-label={t("voyage.helm.weapon")}>
      {book.content.weapons
        .filter(({ id }) => hasBarrage(book, ship, id))
        .map(({ id, shots, barrages }) => (
          <CommandButton
            key={id}
            parts={parts}
            command={commands.fire}
            args={[id]}
            aria-pressed={weaponInHand(voyage, parts) === id}
          >
            {nameOf(id)}{" "}
            <small>
              {t("voyage.helm.shots", { shots, left: barrages === null ? 0 : ship.barrages[id] })}
            </small>
          </CommandButton>
        ))}
    </fieldset>
  );
}

/** Stands at the foot of the map while a click sets the course, or aims the guns. */
export function HelmCard(props: Props): JSX.Element | null {
  const { parts, voyage, commands } = props;
  const [tool, ship] = [parts.ui.tool.value, shipAfloat(parts)];
  if (!ship || (tool !== sailTool && tool !== fireTool) || unlessAfloat(parts)) return null;
  const [isAiming, forecast, fire] = [tool === fireTool, forecastOf(parts), drafted(parts, "fire")];
  const hasOrder = isAiming ? fire !== undefined : (forecast?.course.length ?? 0) > 0;
  return (
    <section class="hex-card helm-card" aria-label={t("voyage.yourShip")}>
      <header>
        <div aria-live="polite">
          {!hasOrder && (
            <small class="next-step">
              {isAiming ? t("voyage.helm.fireHint") : t("voyage.helm.sailHint")}
            </small>
          )}
          {isAiming ? (
            <small>
              {t("voyage.helm.chance", {
                chance: forecast?.shot_chance ?? 0,
                blast: voyage.book.content.ship.blast,
              })}
            </small>
          ) : (
            <Course {...props} />
          )}
        </div>
        <p class="helm-stores">
          {(["water", "food"] as const).map((store) => (
            <span key={store} class="amount" title={nameOf(store)}>
              <Drawing of={store} />
              <span class="screen-reader-only">{nameOf(store)} </span>
              {rounded(ship.cargo[store])}
            </span>
          ))}
        </p>
      </header>
      {isAiming ? <Weapons {...props} ship={ship} /> : <Paces {...props} ship={ship} />}
      <div class="helm-actions">
        <CommandButton parts={parts} command={commands.ship}>
          {t("voyage.page.ship")}
        </CommandButton>
        {isAiming ? (
          <CommandButton parts={parts} command={commands.helm}>
            {t("voyage.helm.sail")}
          </CommandButton>
        ) : (
          <CommandButton parts={parts} command={commands.fire} args={[weaponInHand(voyage, parts)]}>
            {t("voyage.helm.fire")}
          </CommandButton>
        )}
        {isAiming && fire && (
          <CommandButton parts={parts} command={unfire}>
            {t("voyage.helm.unfire")}
          </CommandButton>
        )}
        <CommandButton parts={parts} command={deselect} class="primary">
          {t("voyage.done")}
        </CommandButton>
      </div>
    </section>
  );
}
