import type { JSX } from "preact";
import { joinWithDots } from "../../text/format";
import type { Card } from "./content";
import { ink, outlineWidth } from "./motifs";
import { nameOf } from "./names";
import { elementColours, pictureOf } from "./pictures";
import { tagNames, textOf } from "./words";
import "./face.css";

export function CardPicture({ card }: { card: Card }): JSX.Element {
  return (
    <svg
      class="card-picture"
      viewBox="0 0 100 70"
      preserveAspectRatio="xMidYMid slice"
      aria-hidden="true"
    >
      {pictureOf(card).map(({ d, colour, lineWidth, isSoft, place }, index) => {
        const [x, y, scale = 1, angle = 0] = place ?? [0, 0];
        return (
          <path
            key={index}
            d={d}
            transform={place && `translate(${x} ${y}) rotate(${angle}) scale(${scale})`}
            fill={lineWidth ? "none" : colour}
            stroke={lineWidth ? colour : isSoft ? undefined : ink}
            stroke-width={lineWidth ?? outlineWidth / scale}
          />
        );
      })}
    </svg>
  );
}

/** Its size follows the font's. */
export function CardFace({ card }: { card: Card }): JSX.Element {
  return (
    <span class="card-face" style={{ "--element": elementColours[card.element].frame }}>
      <strong>{nameOf(card.id)}</strong> <CardPicture card={card} />
      {card.alignment !== "neutral" && (
        <span class={`alignment ${card.alignment}`}>{tagNames[card.alignment]} </span>
      )}
      <span class="tags">
        {joinWithDots([card.reach, card.shape, card.element].map((tag) => tagNames[tag]))}
      </span>{" "}
      <span class="text">{textOf(card)}</span>
    </span>
  );
}
