import type { ComponentChildren, JSX } from "preact";
import type { Schemas } from "../api/types";
import { CardPicture } from "../expansions/cards/CardFace";
import type { Content } from "../expansions/cards/content";
import { nameOf } from "../expansions/cards/names";
import type { Commander, Roster } from "../site/useRoster";
import { formatNumber } from "../text/format";
import { t } from "../text/t";
import "./commanders.css";

/** What each of the commanders' pages is given. */
export interface PageProps {
  roster: Roster;
  /** The active one. */
  commander: Commander;
  shop: Schemas["Shop"];
  content: Content;
  /** After anything that changes a commander. */
  reload(): void;
}

export function Gold({ amount }: { amount: number }): JSX.Element {
  return <span class="gold">{t("commanders.gold", { amount })}</span>;
}

export function Experience({ commander }: { commander: Commander }): JSX.Element {
  const { experience, level, level_from: from, level_to: to } = commander;
  return (
    <label class="experience">
      <progress max={to === null ? 1 : to - from} value={to === null ? 1 : experience - from} />
      <small>
        {to === null
          ? t("commanders.topLevel")
          : t("commanders.toNextLevel", { missing: to - experience, level: level + 1 })}
      </small>
    </label>
  );
}

interface CardLineProps {
  content: Content;
  id: string;
  copies?: number;
  children?: ComponentChildren;
}

export function CardLine({ content, id, copies = 1, children }: CardLineProps): JSX.Element {
  const card = content.find(id);
  return (
    <li class="card-line">
      {card && <CardPicture card={card} />}
      <span class="grow">
        {copies > 1 && `${formatNumber(copies)} × `}
        {nameOf(id)}
      </span>
      {children}
    </li>
  );
}

export function isEmpty({ gold, cards }: Schemas["Goods"]): boolean {
  return gold === 0 && cards.length === 0;
}

/** Gold and cards, as a trade or a reward has them. */
export function GoodsList(props: {
  content: Content;
  goods: Schemas["Goods"];
  /** Further items. */
  children?: ComponentChildren;
}): JSX.Element {
  const { gold, cards } = props.goods;
  return (
    <ul class="card-lines goods">
      {props.children}
      {gold > 0 && (
        <li>
          <Gold amount={gold} />
        </li>
      )}
      {cards.map(({ card, copies }) => (
        <CardLine key={card} content={props.content} id={card} copies={copies} />
      ))}
    </ul>
  );
}
