import { signal } from "@preact/signals";

export type Tone = "typed" | "reply" | "printed" | "event" | "refused" | "heading";

export interface Line {
  id: number;
  tone: Tone;
  text: string;
  /** What the text explains, as in a glossary. */
  term?: string;
}

const kept = 1000;

/** All that the console has printed, oldest first. */
export class Transcript {
  readonly lines = signal<readonly Line[]>([]);
  private count = 0;

  add(tone: Tone, ...texts: string[]): void {
    this.append(texts.map((text) => ({ tone, text })));
  }

  define(entries: [term: string, text: string][]): void {
    this.append(entries.map(([term, text]) => ({ tone: "reply", term, text })));
  }

  private append(lines: Omit<Line, "id">[]): void {
    const numbered = lines.map((line) => ({ ...line, id: ++this.count }));
    this.lines.value = [...this.lines.peek(), ...numbered].slice(-kept);
  }
}
