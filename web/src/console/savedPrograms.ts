import { computed, signal } from "@preact/signals";
import { http } from "../api/http";
import { Refusal } from "../api/refusal";
import { me } from "../session/session";
import { t } from "../text/t";
import { examples, type Program } from "./examples";

/** The account's programs, and the examples. */
export class SavedPrograms {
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
    throw new Refusal(t("console.programs.unknown", { name }));
  }

  /** Another tab or device may have changed them. */
  async refresh(): Promise<void> {
    if (!me.value) return;
    this.own.value = (await http.GET("/me/programs")).programs;
  }

  async save({ name, source }: Program): Promise<void> {
    if (!me.value) throw new Refusal(t("console.programs.needAccount"));
    await http.PUT("/me/programs/{name}", { params: { path: { name } }, body: { source } });
    await this.refresh();
  }

  async remove(name: string): Promise<void> {
    await http.DELETE("/me/programs/{name}", { params: { path: { name } } });
    await this.refresh();
  }
}
