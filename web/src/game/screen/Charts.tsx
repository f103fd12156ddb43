import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import Plot from "uplot";
import { formatNumber } from "../../text/format";
import { t } from "../../text/t";
import type { WithParts } from "../commands/parts";
import "uplot/dist/uPlot.min.css";
import type { Schemas } from "../../api/types";
import { mapColours } from "../../board/mapColours";
import { Choice, Failure } from "../../ui/forms";
import { useLoaded } from "../../ui/hooks";
import { turn } from "../commands/reviewing";

const measures = [
  ["hexes", t("standings.land")],
  ["supply", t("standings.supply")],
  ["armies", t("standings.armies")],
] as const;

type Measure = (typeof measures)[number][0];

function plot(
  { parts }: WithParts<"colourOf" | "runner" | "setup">,
  box: HTMLElement,
  { turns }: Schemas["History"],
  measure: Measure,
): Plot {
  const seats = [...new Set(turns.flatMap(({ totals }) => totals.map(({ seat }) => seat)))];
  const { lettering } = mapColours.peek();
  const axis: Plot.Axis = {
    stroke: lettering,
    font: '12px "Source Sans 3", sans-serif',
    grid: { stroke: `${lettering}22`, width: 1 },
    ticks: { show: false },
    // uPlot would write them in the browser's language.
    values: (_, splits) => splits.map((split) => formatNumber(split)),
    incrs: [1, 10, 100, 1000, 10_000].flatMap((unit) => [unit, 2 * unit, 5 * unit]),
  };
  const lines = seats.map((seat) => ({
    stroke: parts.colourOf(seat),
    width: seat === parts.setup.seat ? 3.5 : 2,
    points: { show: false },
  }));
  const chart = new Plot(
    {
      width: box.clientWidth,
      height: 180,
      legend: { show: false },
      cursor: { y: false, drag: { x: false } },
      scales: { x: { time: false }, y: { range: (_, _least, most) => [0, most * 1.05 + 1] } },
      axes: [
        { ...axis, size: 24 },
        { ...axis, size: 42 },
      ],
      series: [{}, ...lines],
    },
    [
      turns.map((one) => one.turn - 1),
      ...seats.map((seat) =>
        turns.map(({ totals }) => totals.find((one) => one.seat === seat)?.[measure] ?? 0),
      ),
    ],
    box,
  );
  chart.over.addEventListener("click", ({ offsetX }) => {
    void parts.runner.run(turn, Math.round(chart.posToVal(offsetX, "x")));
  });
  return chart;
}

/** Each player's land, supply or armies over the game. A click goes to that turn. */
export function Charts({
  parts,
}: WithParts<"api" | "colourOf" | "position" | "runner" | "setup">): JSX.Element {
  const [measure, setMeasure] = useState<Measure>("hexes");
  const { value: history, error } = useLoaded(() => parts.api.history(), [parts.position.value]);
  const box = useRef<HTMLDivElement>(null);

  useLayoutEffect(() => {
    const element = box.current;
    if (!element || !history) return;
    const chart = plot({ parts }, element, history, measure);
    const observer = new ResizeObserver(() =>
      chart.setSize({ width: element.clientWidth, height: 180 }),
    );
    observer.observe(element);
    return () => {
      observer.disconnect();
      chart.destroy();
    };
  }, [history, measure, mapColours.value]);

  return (
    <>
      <Choice
        label={t("charts.measure")}
        options={measures}
        value={measure}
        onChange={setMeasure}
      />
      <div ref={box} class="history-chart" role="img" aria-label={t("charts.label", { measure })} />
      <Failure error={error} />
    </>
  );
}
