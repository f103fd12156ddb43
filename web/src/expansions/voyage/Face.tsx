import type { JSX } from "preact";
import { Paths } from "../../board/Paths";
import { disc, ink, type Shape } from "../../board/shapes";
import { t } from "../../text/t";
import { officers } from "./names";
import type { Crew } from "./ship";

/** On a square of 64. The head lies between `behind` and `before`. */
interface Portrait {
  skin: string;
  behind: Shape[];
  before: Shape[];
}

const shoulders = "M7 66c1-11 10-14 25-14s24 3 25 14z";
const head = "M18 27c0-18 28-18 28 0v8c0 11-7 17-14 17s-14-6-14-17z";

const portraits: Record<Crew, Portrait> = {
  marines: {
    skin: "#e8bc94",
    behind: [
      [shoulders, "#b5432c"],
      ["M17 54l5-1.5L38 66h-8z", "#fbf1d9"],
      ["M16 22h32v17l-4 4H20l-4-4z", "#8d8780"],
    ],
    before: [
      ["M19 3h26l2 17H17z", "#2f3338"],
      ["M15 20h34l-4 4H19z", "#1d1f22"],
      [disc(32, 12, 3.5), "#f0c34a"],
      ["M41.5 36l-2 6M39 38l3 1.5", "none"],
    ],
  },
  shipwrights: {
    skin: "#e9ab8a",
    behind: [
      [shoulders, "#5d7f58"],
      ["M20 54h24v12H20z", "#9a6b3c"],
      [disc(17, 33, 3.5) + disc(47, 33, 3.5), "#e9ab8a"],
    ],
    before: [
      ["M18 35c2 4 4 5 6 5-1 10 17 10 16 0 2 0 4-1 6-5 3 14-5 23-14 23s-17-9-14-23z", "#ece8df"],
      ["M17 21c0-17 28-19 31-2z", "#c98a3b"],
      ["M16 19l32-2 .5 5-32 2z", "#a86e28"],
    ],
  },
  navigators: {
    skin: "#c8925f",
    behind: [
      [shoulders, "#36608c"],
      ["M25 52h14l-4 6 3 8H26l3-8z", "#f0c34a"],
      [disc(18, 28, 6) + disc(46, 28, 6), "#3a2618"],
      [disc(46.5, 39, 2.5), "#f0c34a"],
    ],
    before: [
      ["M19 22c2 5 6 4 8 0 2 4 7 3 8 0z", "#3a2618"],
      ["M7 19c8 0 12-13 25-13s17 9 25 8c-3 7-12 6-24 9-10-3-21 2-26-4z", "#24405e"],
      ["M41 11c2-7 8-10 14-9-2 6-7 9-14 9z", "#fbf1d9"],
    ],
  },
  surgeons: {
    skin: "#96623f",
    behind: [
      [shoulders, "#3d3a45"],
      ["M24 51l8 5 8-5 3 5-8 6-3-5-3 5-8-6z", "#fbf1d9"],
      [disc(32, 9, 7), "#26211f"],
    ],
    before: [
      ["M17 31c-3-25 33-25 30 0-2-6-8-8-15-12-7 4-13 6-15 12z", "#26211f"],
      ["M32 19c-4 1-9 3-12 6 1-5 5-9 11-11z", "#cfcac4"],
      [`${disc(26, 33, 4.5)}${disc(38, 33, 4.5)}M30.5 32.5h3`, "#ffffff55"],
    ],
  },
};

/** An officer, whose brows, mouth and background show a faith from 0 to 10. */
export function Face({ crew, faith }: { crew: Crew; faith: number }): JSX.Element {
  const { skin, behind, before } = portraits[crew];
  const mood = (faith - 5.5) / 4.5;
  const [inner, outer] = [27.5 - 2 * mood, 27 - 0.3 * mood];
  const [corner, curve] = [44 - 1.5 * mood, 6 * mood];
  return (
    <svg
      class="face"
      viewBox="0 0 64 64"
      role="img"
      aria-label={t("voyage.crew.face", { name: officers[crew].name, faith })}
      stroke={ink}
      style={{ background: `hsl(${8 + 11 * faith} 45% 76%)` }}
    >
      <Paths shapes={[...behind, [head, skin], ...before]} />
      <g fill="none" stroke-width="1.8">
        <path d={`M22 ${outer}L29.5 ${inner}M42 ${outer}L34.5 ${inner}M32 35l-1.5 4h2.5`} />
        <path
          d={`M27 ${corner}q5 ${curve} 10 0${faith >= 9 ? "z" : ""}`}
          fill={faith >= 9 ? "#fff" : "none"}
        />
        <path d="M26 32.5v1M38 32.5v1" stroke-width="3" />
      </g>
    </svg>
  );
}
