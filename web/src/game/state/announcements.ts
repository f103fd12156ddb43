import { computed, signal } from "@preact/signals";
import type { GameApi } from "../../api/games";
import { http } from "../../api/http";
import type { Schemas } from "../../api/types";
import { readStored, writeStored } from "../../base/storage";

/** What admins and restores have done to a game. */
export class Announcements {
  /** The oldest first. */
  readonly all = signal<Schemas["Announcement"][]>([]);
  private readonly read = signal(0);
  readonly unread = computed(() => this.all.value.slice(this.read.value));
  private readonly key: string;

  constructor(private readonly api: GameApi) {
    this.key = `announcements ${api.id}`;
    this.read.value = readStored<number>(this.key) ?? 0;
  }

  async fetch(): Promise<void> {
    const { announcements } = await http.GET("/games/{id}/announcements", {
      params: this.api.params,
    });
    // The list only grows, so a shorter one is a reply that was overtaken.
    if (announcements.length > this.all.peek().length) this.all.value = announcements;
  }

  markRead(): void {
    this.read.value = this.all.peek().length;
    writeStored(this.key, this.read.peek());
  }
}
