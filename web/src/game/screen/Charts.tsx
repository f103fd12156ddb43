import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import Plot from "uplot";
import "uplot/dist/uPlot.min.css";
import type { Schemas } from "../../api/types";
import { inks } from "../../board/inks";
import { Choice, Failure } from "../../ui/forms";
import { useLoaded } from "../../ui/hooks";
import { perform } from "../commands/command";
import { turn } from "../commands/reviewing";
import type { AtTable } from "./parts";

const measures = [
  ["hexes", "Land"],
  ["supply", "Supply"],
  ["armies", "Armies"],
] as const;

type Measure = (typeof measures)[number][0];

function plot(
  { table }: AtTable,
  box: HTMLElement,
  { turns }: Schemas["History"],
  measure: Measure,
): Plot {
  const seats = [...new Set(turns.flatMap(({ totals }) => totals.map(({ seat }) => seat)))];
  const { ink } = inks.peek();
  const axis: Plot.Axis = {
    stroke: ink,
    font: '12px "Source Sans 3", sans-serif',
    grid: { stroke: `${ink}22`, width: 1 },
    ticks: { show: false },
    incrs: [1, 10, 100, 1000, 10_000].flatMap((unit) => [unit, 2 * unit, 5 * unit]),
  };
  const lines = seats.map((seat) => ({
    stroke: table.colourOf(seat),
    width: seat === table.world.seat ? 3.5 : 2,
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
    void perform(table, turn, Math.round(chart.posToVal(offsetX, "x")));
  });
  return chart;
}

/** Each player's land, supply or armies over the game. A click goes to that turn. */
export function Charts({ table }: AtTable): JSX.Element {
  const [measure, setMeasure] = useState<Measure>("hexes");
  const { value: history, error } = useLoaded(() => table.api.history(), [table.position.value]);
  const box = useRef<HTMLDivElement>(null);

  useLayoutEffect(() => {
    const element = box.current;
    if (!element || !history) return;
    const chart = plot({ table }, element, history, measure);
    const observer = new ResizeObserver(() =>
      chart.setSize({ width: element.clientWidth, height: 180 }),
    );
    observer.observe(element);
    return () => {
      observer.disconnect();
      chart.destroy();
    };
  }, [history, measure, inks.value]);

  const words = measures.find(([name]) => name === measure)?.[1];
  return (
    <>
      <Choice label="Turn by turn" options={measures} value={measure} onChange={setMeasure} />
      <div
        ref={box}
        class="history-chart"
        role="img"
        aria-label={`${words} by player, turn by turn`}
      />
      <Failure error={error} />
    </>
  );
}
