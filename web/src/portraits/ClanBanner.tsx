import type { JSX } from "preact";
import type { Schemas } from "../api/types";
import { disc, ink } from "../board/shapes";
import { Tag } from "../ui/Tag";
import "./banner.css";

export type Banner = Schemas["ClanBanner"];

export const bannerColours: Record<Schemas["BannerColour"], string> = {
  red: "#b5432c",
  orange: "#dd8a3a",
  gold: "#e9bf4d",
  green: "#4f7a48",
  teal: "#2f7f80",
  blue: "#36608c",
  purple: "#6a3d8a",
  black: "#33302f",
  white: "#f4ecd8",
};

// All are drawn on a cloth 40 wide and 52 long, which ends in a point.
const cloth = "M0 0h40v40L20 52 0 40z";

const bannerPatterns: Record<Banner["pattern"], string> = {
  plain: "M0 0h40v5H0z",
  halves: "M20 0h20v40L20 52z",
  stripe: "M13 0h14v47.8L20 52l-7-4.2z",
  cross: "M15 0h10v17h15v10H25v22l-5 3-5-3V27H0V17h15z",
  saltire: "M0 0h6l14 15L34 0h6v7L26 22l14 15v3l-4 2.4L20 29 4 42.4 0 40v-3l14-15L0 7z",
  chevron: "M0 30l20 12 20-12v10L20 52 0 40z",
  quarters: "M0 0h20v22H0zM20 22h20v18L20 52z",
  waves:
    "M0 6q5-4 10 0t10 0 10 0 10 0v5q-5 4-10 0t-10 0-10 0-10 0zM0 35q5-4 10 0t10 0 10 0 10 0v5L20 52 0 40z",
};

const bannerEmblems: Record<Banner["emblem"], string> = {
  none: "",
  tower: "M12 12h4v3h2v-3h4v3h2v-3h4v7l-2 2v12h-4v-4a2 2 0 0 0-4 0v4h-4V21l-2-2z",
  crown: "M11 30L9 15l6 5 5-8 5 8 6-5-2 15z",
  star: "M20 10l3.3 8.2 8.7.5-6.7 5.6 2.1 8.5-7.4-4.7-7.4 4.7 2.1-8.5L8 18.7l8.7-.5z",
  hex: "M20 11l9.5 5.5v11L20 33l-9.5-5.5v-11zM20 17l-4.3 2.5v5L20 27l4.3-2.5v-5z",
  anchor: `${disc(20, 12, 2.6)}M18.5 14.4h3V17H26v3h-4.5v10c3-.5 5-2 5.5-5l-2-.5 5-3.5 1.5 6-2-1C28 32 24 33 20 35c-4-2-8-3-9.5-9l-2 1 1.5-6 5 3.5-2 .5c.5 3 2.5 4.5 5.5 5V20H14v-3h4.5z`,
  swords:
    "M9 11l4 .8 7 7 7-7 4-.8-.8 4-7 7 3.3 3.3 2-2 2 2-2 2 3 3-2.7 2.7-3-3-2 2-2-2 2-2-3.8-3-3.8 3 2 2-2 2-2-2-3 3-2.7-2.7 3-3-2-2 2-2 2 2 3.3-3.3-7-7z",
  tree: "M20 9l7 10h-3l6 10h-8v5h-4v-5h-8l6-10h-3z",
  moon: "M24 11.500a11 11 0 1 0 6 16 9.5 9.5 0 0 1-6-16z",
  flame: "M20 9c1 6 9 9 9 16a9 9 0 0 1-18 0c0-3 2-5 3-8l3 4c2-4 1-8 3-12z",
};

const lightColours = ["gold", "white"];

/** Its size follows `--banner`. */
export function ClanBanner({
  banner: { field, pattern, trim, emblem },
}: {
  banner: Banner;
}): JSX.Element {
  return (
    <svg class="clan-banner" viewBox="-4 -4 48 58" aria-hidden="true">
      <path d={cloth} fill={bannerColours[field]} />
      <path d={bannerPatterns[pattern]} fill={bannerColours[trim]} />
      <g stroke={ink} stroke-linejoin="round">
        <path d={cloth} fill="none" stroke-width="1.4" />
        <path d="M-3-3h46v3H-3z" fill="#9a6b3c" />
        <path
          d={bannerEmblems[emblem]}
          fill={lightColours.includes(field) ? bannerColours.red : bannerColours.white}
          fill-rule="evenodd"
        />
      </g>
    </svg>
  );
}

export function ClanLink({ clan, note }: { clan: Schemas["Clan"]; note?: string }): JSX.Element {
  const name = <bdi>{clan.name}</bdi>;
  return (
    <span class="clan-link">
      <ClanBanner banner={clan.banner} />
      <span>
        <strong>{clan.disbanded ? name : <a href={`/clans/${clan.id}`}>{name}</a>}</strong>{" "}
        <Tag of={clan} />
        {note && <small>{note}</small>}
      </span>
    </span>
  );
}
