import { type Figure, median, rounded } from "./figures";

const [width, labelWidth, barWidth, lineHeight] = [760, 250, 390, 24];

const style = `
  svg { font: 13px system-ui, sans-serif; --paper: #fff; --ink: #24292f; --ours: #2f6f9f; --other: #a9b1ba }
  @media (prefers-color-scheme: dark) {
    svg { --paper: #0d1117; --ink: #e6edf3; --ours: #5aa2d8; --other: #59626d }
  }
  text { fill: var(--ink) } path { stroke: var(--ink) }
  .paper { fill: var(--paper) } .ours { fill: var(--ours) } .other { fill: var(--other) }
`;

const escaped = (text: string) => text.replaceAll("&", "&amp;").replaceAll("<", "&lt;");

function drawBar({ name, samples, unit }: Figure, top: number, longest: number): string {
  const length = (value: number) => Math.round((Math.max(value, 0) / longest) * barWidth);
  const [least, most] = [Math.min(...samples), Math.max(...samples)].map(length);
  const value = median(samples);
  const side = /floor|boardgame\.io|nlohmann|first release/.test(name) ? "other" : "ours";
  return [
    `<g transform="translate(${labelWidth} ${top})">`,
    `<text x="-10" y="13" text-anchor="end">${escaped(name)}</text>`,
    `<rect class="${side}" width="${Math.max(length(value), 1)}" height="17"/>`,
    samples.length > 1 ? `<path d="M${least} 5v7m0-3.5H${most}m0-3.5v7" fill="none"/>` : "",
    `<text x="${most + 8}" y="13">${rounded(value)} ${escaped(unit)}</text></g>`,
  ].join("");
}

/** A panel of bars for each title among the figures. A bar is the median, and its line the spread. */
export function drawChart(figures: Figure[]): string {
  const shapes: string[] = [];
  let top = 0;
  for (const title of new Set(figures.flatMap(({ panel }) => panel ?? []))) {
    const bars = figures.filter(({ panel }) => panel === title);
    const longest = Math.max(...bars.flatMap(({ samples }) => samples), Number.MIN_VALUE);
    top += 30;
    shapes.push(`<text x="16" y="${top}" font-weight="600">${escaped(title)}</text>`);
    top += 12;
    for (const bar of bars) {
      shapes.push(drawBar(bar, top, longest));
      top += lineHeight;
    }
  }
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" viewBox="0 0 ${width} ${top + 16}">`,
    "<title>Hexmarch's benchmarks</title>",
    `<style>${style}</style>`,
    `<rect class="paper" width="100%" height="100%"/>`,
    ...shapes,
    "</svg>\n",
  ].join("\n");
}
