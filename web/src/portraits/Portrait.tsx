import type { JSX } from "preact";
import type { Schemas } from "../api/types";
import { Paths } from "../board/Paths";
import { ink, type Shape } from "../board/shapes";
import {
  banners,
  cloaks,
  ears,
  faces,
  hairColours,
  hairs,
  hats,
  head,
  neck,
  shoulders,
  skins,
} from "./looks";
import "./portrait.css";

export type Looks = Schemas["Portrait"];

const brows = "M23 29.5l6-.5M41 29.5l-6-.5";
const noseAndMouth = "M32 35l-1.5 4h2.5M28.5 44q3.5 2.4 7 0";

/** A commander before its banner. Its size follows `--portrait`. */
export function Portrait({ looks }: { looks: Looks }): JSX.Element {
  const [skin = ink, hairColour = ink] = [skins[looks.skin], hairColours[looks.hair_colour]];
  const cloak = cloaks[looks.cloak];
  const colour = cloak?.colour ?? ink;
  const hair = hairs[looks.hair];
  const inHair = (paths: string[] = []): Shape[] => paths.map((path) => [path, hairColour]);
  const isBare = ["none", "laurel"].includes(looks.hat);
  return (
    <svg
      class="portrait"
      viewBox="0 0 64 64"
      aria-hidden="true"
      style={{ background: cloak?.field }}
    >
      <path d={banners[looks.banner]} fill={cloak?.device} />
      <g stroke={ink} fill-rule="evenodd">
        <Paths
          shapes={[
            ...inHair(hair?.behind),
            [shoulders, colour],
            [neck, skin],
            ...(cloak?.trim ?? []),
            [ears, skin],
            [head, skin],
          ]}
        />
        <path d={brows + noseAndMouth} fill="none" stroke-width="1.5" />
        <path d="M26 33.5v1M38 33.5v1" stroke-width="2.8" />
        <Paths
          shapes={[
            ...(faces[looks.face]?.(hairColour) ?? []),
            ...inHair(hair?.before),
            ...inHair(isBare ? hair?.top : []),
            ...(hats[looks.hat]?.(colour) ?? []),
          ]}
        />
      </g>
    </svg>
  );
}
