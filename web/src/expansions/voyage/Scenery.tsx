import type { JSX } from "preact";
import { Paths } from "../../board/Paths";
import { disc, ink, type Shape } from "../../board/shapes";
import type { Meeting } from "./book";
import { shipShapes } from "./drawings";

const [wall, roof, hill, sand] = ["#fbf1d9", "#b5432c", "#8fae6b", "#e8d5a0"];

function house(x: number, height: number): Shape[] {
  const top = 50 - height;
  return [
    [`M${x} 50V${top}h18V50z`, wall],
    [`M${x - 2} ${top}l11-8 11 8z`, roof],
    [`M${x + 7} ${top + 4}h4v5h-4z`, "#54708a"],
  ];
}

/** A sky, and what stands on the horizon of a strip of 320 by 64. */
const sceneries: Record<Meeting["where"], [sky: string, shapes: Shape[]]> = {
  port: [
    "#f6e3b8",
    [
      ["M190 52c30-34 80-42 132-36v36z", hill],
      ["M250 50V16h12v34z", wall],
      ["M248 16l8-13 8 13z", roof],
      ...house(200, 14),
      ...house(224, 20),
      ...house(268, 17),
      ...house(292, 23),
      ["M160 49h162v7H160z", "#a9a397"],
    ],
  ],
  coast: [
    "#d9ebe8",
    [
      ["M215 50l38-42 20 22 14-12 35 32z", "#a9a397"],
      ["M170 54c30-20 60-24 90-16 20-10 40-10 62-6v22z", hill],
      ["M150 56c50-9 110-9 172-7v7z", sand],
      ["M206 43l7-19 7 19zM222 41l6-16 6 16z", "#4f7d4a"],
    ],
  ],
  sea: [
    "#cfe3f2",
    [
      [disc(262, 22, 12), "#f7dc7c"],
      ["M215 34c-8-9 4-15 10-11 4-11 22-9 22 1 12-2 15 10 8 10z", "#ffffff"],
      ["M150 22q5-5 9 0 4-5 9 0M176 13q4-4 7 0 3-4 7 0", "none"],
    ],
  ],
  signal: [
    "#51608a",
    [
      ["M243 36q2-16 12-22", "none"],
      ["M258 2l2 7 7-2-5 5 5 5-7-1-2 7-2-7-7 1 5-5-5-5 7 2z", "#ffb347"],
      ["M232 48V27l13 17z", wall],
      ["M218 46h40l-7 10h-28z", "#5c3d20"],
    ],
  ],
  sunk: [
    "#8c939b",
    [
      ["M150 56l14-34 3 1-12 33z", "#5c3d20"],
      ["M162 28l20 10-24 4z", wall],
    ],
  ],
};

/** A picture of where an event takes place. */
export function Scenery({
  where,
  colour,
}: {
  where: Meeting["where"];
  colour: string;
}): JSX.Element {
  const [sky, shapes] = sceneries[where];
  return (
    <svg
      class="scenery"
      viewBox="0 0 320 64"
      stroke={ink}
      style={{ background: sky }}
      aria-hidden="true"
    >
      <Paths shapes={shapes} />
      {where !== "sunk" && (
        <g transform="translate(42 8) scale(2.2)" stroke-width="0.5">
          <Paths shapes={shipShapes(colour)} />
        </g>
      )}
      <path d={`M-4 54${"q8-4 16 0t16 0".repeat(11)}V66H-4z`} fill="#5b93b8" />
    </svg>
  );
}
