export type Rgb = [number, number, number];

/** Reads #rgb or #rrggbb. */
export function rgb(colour: string): Rgb {
  const digits = colour.length === 4 ? colour.replace(/\w/g, "$&$&") : colour;
  const value = Number.parseInt(digits.slice(1), 16);
  return [value >> 16, (value >> 8) & 255, value & 255];
}

export function mix(from: string, to: string, share: number): string {
  const target = rgb(to);
  const parts = rgb(from).map((part, index) => part + ((target[index] ?? 0) - part) * share);
  return `#${parts.map((part) => Math.round(part).toString(16).padStart(2, "0")).join("")}`;
}

/** Black or white, whichever has the greater WCAG contrast with a colour. */
export function legibleOn(colour: string): string {
  const [red = 0, green = 0, blue = 0] = rgb(colour).map(
    (part) => ((part / 255 + 0.055) / 1.055) ** 2.4,
  );
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue > 0.18 ? "#000000" : "#ffffff";
}
