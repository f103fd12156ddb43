import { type Signal, signal } from "@preact/signals";
import type { GameApi } from "../../api/games";
import type { Game } from "../../api/types";

/** The server's last word on a game's seats, status and deadline. */
export class LiveGame {
  readonly game: Signal<Game>;
  private current?: Promise<void>;
  private next?: Promise<void>;
  /** The newest that an event has told of. */
  heardTurn = 0;

  constructor(
    readonly api: GameApi,
    game: Game,
  ) {
    this.game = signal(game);
  }

  /** One request at a time, so that replies cannot overtake each other or pile up. */
  refresh(): Promise<void> {
    if (!this.current) {
      this.current = this.load();
      return this.current;
    }
    const again = (): Promise<void> => {
      this.next = undefined;
      return this.refresh();
    };
    this.next ??= this.current.then(again, again);
    return this.next;
  }

  /** Waits for a change to be made, then shows it. */
  async after(change: Promise<unknown>): Promise<void> {
    await change;
    await this.refresh();
  }

  private async load(): Promise<void> {
    try {
      this.game.value = await this.api.game(this.heardTurn > (this.game.peek().turn || Infinity));
    } finally {
      this.current = undefined;
    }
  }
}
