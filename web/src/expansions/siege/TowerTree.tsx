import type { JSX } from "preact";
import type { Hex } from "../../board/grid";
import type { PartName, WithParts } from "../../game/commands/parts";
import { formatNumber } from "../../text/format";
import { t } from "../../text/t";
import { Picture } from "../Picture";
import type { Grade } from "./catalogue";
import type { Own } from "./commands";
import { towerDrawings } from "./drawings";
import { keptAt, priceOf } from "./field";
import { whyNotBuild } from "./orderCommands";
import { towerName } from "./words";

type Props = WithParts<PartName> & Own & { hex: Hex; chosen?: Grade };

/** One that costs too much can still be pressed, to see what it does and what follows from it. */
function Option({
  parts,
  siege,
  commands,
  hex,
  chosen,
  grade,
  isLevel,
}: Props & { grade: Grade; isLevel?: boolean }): JSX.Element {
  const { catalogue, viewed } = siege;
  const price = priceOf(catalogue, parts, hex, grade);
  const reason = whyNotBuild(catalogue, parts, hex, grade);
  const isChosen = chosen?.kind === grade.kind && (!isLevel || chosen.level === grade.level);
  const look = (isPressed: boolean): void => {
    viewed.value = { hex, grade, opens: isPressed ? grade.kind : viewed.peek()?.opens };
  };
  const lookAway = (): void => {
    const opens = viewed.peek()?.opens;
    viewed.value = opens ? { hex, grade: { kind: opens, level: 1 }, opens } : undefined;
  };
  const words = price > 0 ? t("siege.amount", { of: "gold", count: price }) : t("siege.card.built");
  return (
    <button
      type="button"
      class={reason ? "too-dear" : undefined}
      data-command={`tower ${grade.kind}`}
      aria-pressed={isChosen}
      title={reason}
      onClick={() =>
        reason ? look(true) : parts.runner.run(commands.tower, hex, grade.kind, grade.level)
      }
      onPointerEnter={({ pointerType }) => pointerType === "mouse" && look(false)}
      onPointerLeave={({ pointerType }) => pointerType === "mouse" && lookAway()}
    >
      {isLevel ? (
        <b>{t("siege.card.level", { level: grade.level })}</b>
      ) : (
        <Picture shapes={towerDrawings[grade.kind] ?? []} />
      )}
      {!isLevel && <span>{towerName(grade.kind)}</span>}
      <small aria-hidden="true">{price > 0 ? formatNumber(price) : words}</small>
      <span class="screen-reader-only">{words}</span>
    </button>
  );
}

/** A row for each step from what stands on the hex to what is chosen, with all that may follow it. */
export function TowerTree(props: Props): JSX.Element {
  const { parts, siege, hex, chosen } = props;
  const { catalogue } = siege;
  const kept = keptAt(parts, hex);
  const opened = siege.viewed.value?.hex === hex ? siege.viewed.value.opens : undefined;
  const line = catalogue.lineTo(opened ?? chosen?.kind);
  const heads =
    line.length > 0
      ? line.slice(Math.max(0, line.indexOf(kept?.kind ?? "")))
      : catalogue.after().map(({ id }) => id);

  return (
    <div class="tower-tree">
      {heads.map((kind) => {
        const levels = catalogue.tower(kind)?.levels ?? [];
        const grades =
          levels.length > 1
            ? levels.map((_, index) => ({ kind, level: index + 1 }))
            : catalogue.after(kind).map(({ id }) => ({ kind: id, level: 1 }));
        return (
          <fieldset key={kind} aria-label={t("siege.card.upgrades", { name: towerName(kind) })}>
            {levels.length === 1 && <Option {...props} grade={{ kind, level: 1 }} />}
            {grades
              .filter((grade) => catalogue.reaches(kept, grade))
              .map((grade) => (
                <Option
                  key={`${grade.kind}${grade.level}`}
                  {...props}
                  grade={grade}
                  isLevel={levels.length > 1}
                />
              ))}
          </fieldset>
        );
      })}
    </div>
  );
}
