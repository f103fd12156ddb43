/** The game's events as lines of text, oldest first. */
export class EventLog {
  private readonly past: string[] = [];
  private readonly listeners = new Set<(line: string) => void>();

  /** The last 200. */
  get lines(): readonly string[] {
    return this.past;
  }

  add(line: string): void {
    if (this.past.push(line) > 200) this.past.shift();
    for (const listener of this.listeners) listener(line);
  }

  /** Hears each new line until the returned function is called. */
  subscribe(listener: (line: string) => void): () => void {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  }
}
