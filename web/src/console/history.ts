import { readStored, writeStored } from "../base/storage";

const kept = 100;

/** The lines typed before, which outlast a reload. */
export class History {
  private lines: string[];
  /** How many lines back the prompt is; at 0 it holds `unsent`. */
  private back = 0;
  private unsent = "";

  constructor(private readonly key: string) {
    this.lines = readStored<string[]>(key) ?? [];
  }

  add(line: string): void {
    this.lines = [...this.lines.filter((other) => other !== line), line].slice(-kept);
    this.back = 0;
    writeStored(this.key, this.lines);
  }

  /** 1 goes back and -1 forward. Gives what the prompt should now hold. */
  step(way: 1 | -1, typed: string): string {
    const back = this.back + way;
    if (back < 0 || back > this.lines.length) return typed;
    if (this.back === 0) this.unsent = typed;
    this.back = back;
    return this.lines[this.lines.length - back] ?? this.unsent;
  }
}
