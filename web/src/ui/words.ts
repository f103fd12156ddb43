/** With a comma between thousands. Most numbers are small, and Intl is slow to say so. */
function figures(count: number): string {
  return Number.isInteger(count) && Math.abs(count) < 1000
    ? `${count}`
    : count.toLocaleString("en");
}

const irregular: Record<string, string> = { army: "armies", hex: "hexes", calamity: "calamities" };

export function plural(count: number, noun: string): string {
  const word = count === 1 ? noun : (irregular[noun] ?? `${noun}s`);
  return `${figures(count)} ${word}`;
}

/** Never rounds a mere likelihood to a certainty. */
export function percent(chance: number): string {
  const rounded = Math.round(chance * 100);
  return `${chance > 0 && chance < 1 ? Math.min(99, Math.max(1, rounded)) : rounded}%`;
}

export function inWords(items: string[]): string {
  return new Intl.ListFormat("en-GB").format(items);
}

export function capitalised(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/** For what the server words as the command line prints it. */
export function sentence(text: string): string {
  return capitalised(text).replace(/([^.?!])$/, "$1.");
}

/** Such as "2 hours". */
export function duration(seconds: number): string {
  if (seconds % 86400 === 0) return plural(seconds / 86400, "day");
  if (seconds % 3600 === 0) return plural(seconds / 3600, "hour");
  if (seconds % 60 === 0) return plural(seconds / 60, "minute");
  return plural(seconds, "second");
}

/** Such as "0:59", "3h 20m" or "2d 4h". */
export function timeLeft(seconds: number): string {
  const minutes = Math.floor(seconds / 60);
  const hours = Math.floor(minutes / 60);
  if (hours >= 24) return `${Math.floor(hours / 24)}d ${hours % 24}h`;
  if (hours >= 1) return `${hours}h ${minutes % 60}m`;
  return `${minutes}:${String(Math.floor(seconds % 60)).padStart(2, "0")}`;
}

/** The first team is A. */
export function teamLetter(index: number): string {
  return String.fromCharCode(65 + (index % 26));
}
