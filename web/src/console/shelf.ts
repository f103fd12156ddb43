import { computed, signal } from "@preact/signals";
import { me } from "../account/session";
import { Refusal, request } from "../api/http";
import type { Schemas } from "../api/types";
import { examples, type Program } from "./examples";

function pathOf(name: string): string {
  return `/me/programs/${encodeURIComponent(name)}`;
}

/** The account's programs, and the examples. */
export class Shelf {
  readonly own = signal<Program[]>([]);
  /** A player's program hides the example of the same name. */
  readonly all = computed(() => [
    ...this.own.value,
    ...examples.filter(({ name }) => !this.findOwn(name)),
  ]);

  findOwn(name: string): Program | undefined {
    return this.own.value.find((program) => program.name === name);
  }

  find(name: string): Program {
    const named = (wanted: string) => this.all.value.find((program) => program.name === wanted);
    const program = named(name) ?? named(name.toLowerCase());
    if (program) return program;
    throw new Refusal(`There is no program called "${name}". Type programs for a list.`);
  }

  /** Another tab or device may have changed them. */
  async refresh(): Promise<void> {
    if (!me.value) return;
    this.own.value = (await request<Schemas["ProgramList"]>("GET", "/me/programs")).programs;
  }

  async save({ name, source }: Program): Promise<void> {
    if (!me.value) throw new Refusal("Programs are saved to an account. Sign in first.");
    await request("PUT", pathOf(name), { body: { source } });
    await this.refresh();
  }

  async remove(name: string): Promise<void> {
    await request("DELETE", pathOf(name));
    await this.refresh();
  }
}
