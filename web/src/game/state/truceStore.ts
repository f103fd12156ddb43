import { computed, signal } from "@preact/signals";
import type { GameApi } from "../../api/games";
import type { Truce } from "../../api/types";

export function otherSeatOf({ from, to }: Truce, seat: number | null): number {
  return from === seat ? to : from;
}

/** The truces and offers that the viewer may know of. */
export class TruceStore {
  /** Undefined until the server has said. */
  readonly all = signal<Truce[] | undefined>(undefined);
  /** The viewer's own that are in force or on offer, by the other seat. */
  readonly own = computed(() => {
    const current = (this.all.value ?? []).filter(
      ({ from, to, status }) =>
        (from === this.seat || to === this.seat) && (status === "in_force" || status === "offered"),
    );
    return new Map(current.map((truce) => [otherSeatOf(truce, this.seat), truce]));
  });
  private fetches = 0;

  constructor(
    private readonly api: GameApi,
    private readonly seat: number | null,
  ) {}

  async fetch(): Promise<void> {
    const number = ++this.fetches;
    const { truces } = await this.api.truces();
    // Any change repaints the map, and asks for a new preview.
    const isNew = JSON.stringify(truces) !== JSON.stringify(this.all.peek());
    if (number === this.fetches && isNew) this.all.value = truces;
  }
}
