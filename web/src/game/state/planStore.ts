import { signal } from "@preact/signals";
import type { GameApi } from "../../api/games";
import { hasCode } from "../../api/refusal";
import type { Schemas } from "../../api/types";

export type Plans = Schemas["Plans"];
export type Push = Schemas["Push"];
type Edit = (plans: Plans) => Partial<Plans>;

export const noPlans: Schemas["TeamPlans"] = {
  pushes: [],
  hold: [],
  boldness: "steady",
  revision: 0,
  team: [],
};

/** The player's plans and its team's, as the server has them. A missed turn goes by those. */
export class PlanStore {
  readonly plans = signal(noPlans);
  private queue: Promise<unknown> = Promise.resolve();

  constructor(
    private readonly api: GameApi,
    plans: Schemas["TeamPlans"],
  ) {
    this.plans.value = plans;
  }

  get hasAny(): boolean {
    const { pushes, hold } = this.plans.value;
    return pushes.length + hold.length > 0;
  }

  /** If another device has changed them meanwhile, the edit is made to those. */
  change(edit: Edit): Promise<void> {
    return this.inTurn(() => this.send(edit));
  }

  fetch(): Promise<void> {
    return this.inTurn(async () => {
      this.plans.value = await this.api.plans();
    });
  }

  /** When every change so far has been answered. */
  settled(): Promise<unknown> {
    return this.queue;
  }

  private inTurn(request: () => Promise<void>): Promise<void> {
    const done = this.queue.then(request);
    this.queue = done.catch(() => undefined);
    return done;
  }

  private async send(edit: Edit): Promise<void> {
    const { team: _, revision, ...own } = this.plans.peek();
    try {
      this.plans.value = await this.api.savePlans({ ...own, ...edit(own) }, revision);
    } catch (error) {
      if (!hasCode(error, "stale_revision")) throw error;
      this.plans.value = await this.api.plans();
      await this.send(edit);
    }
  }
}
