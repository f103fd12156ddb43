import { type Signal, signal } from "@preact/signals";
import { distrustConnection } from "../api/events";
import type { GameApi } from "../api/games";
import { messageOf, NoReply } from "../api/http";
import type { Game } from "../api/types";
import { toast } from "../ui/toasts";

/** For work that nobody waits on. Without a reply it is done again once the page has reconnected. */
export function inBackground(work: Promise<unknown>): void {
  work.catch((error) => {
    if (error instanceof NoReply) distrustConnection();
    else toast(messageOf(error), true);
  });
}

/** The server's last word on a game's seats, status and deadline. */
export class LiveGame {
  readonly game: Signal<Game>;
  private current?: Promise<void>;
  private next?: Promise<void>;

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
      this.game.value = await this.api.game();
    } finally {
      this.current = undefined;
    }
  }
}
