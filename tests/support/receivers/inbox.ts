import { EventEmitter, once } from "node:events";

/** `server.advance(0)` returns once all that is due has been tried, so a test can then look here. */
export class Inbox<Item> {
  private items: Item[] = [];
  private arrivals = new EventEmitter();

  protected add(item: Item) {
    this.items.push(item);
    this.arrivals.emit("item");
  }

  /** All that has come since the last look. */
  take() {
    return this.items.splice(0);
  }

  /** Waits for one, where the clock cannot be asked to. */
  async next() {
    while (this.items.length === 0) await once(this.arrivals, "item");
    return this.items.shift() as Item;
  }
}
