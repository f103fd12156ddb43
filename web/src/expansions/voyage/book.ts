import { http } from "../../api/http";
import type { Schemas } from "../../api/types";

export type Content = Schemas["VoyageContent"];
export type Choice = Schemas["SceneChoice"];
export type LogEntry = Schemas["LogEntry"];
export type Meeting = Schemas["Meeting"];
export type OpenScene = NonNullable<Schemas["Ship"]["dialogue"]>;

/** A log entry, in words and numbers. */
export interface Told {
  title: string;
  question?: string;
  answer?: string;
  outcome: string;
  /** With the choice's cost. */
  change: Record<string, number>;
}

/** The ship's numbers, and the events with their words. */
export class Book {
  constructor(
    readonly content: Content,
    private readonly words: Record<string, string>,
  ) {}

  static async load(version?: number): Promise<Book> {
    const { content, words } = await http.GET("/voyage", { params: { query: { version } } });
    return new Book(content, words);
  }

  say(...place: string[]): string {
    return this.words[place.join(".")] ?? place.join(".");
  }

  event(id: string): Meeting | undefined {
    return this.content.events.find((event) => event.id === id);
  }

  choices({ event, scene }: OpenScene): Choice[] {
    return this.event(event)?.scenes?.find(({ id }) => id === scene)?.choices ?? [];
  }

  /** Such as "MAYDAY FIRE BELOW", and who sends it. */
  signalOf(event: string): { faction: string; text: string } {
    const { code = "", faction = "" } = this.event(event)?.signal ?? {};
    return { faction: this.say("factions", faction), text: `${code} ${this.say(event, "signal")}` };
  }

  tell({ event, scene, choice, failed }: LogEntry): Told {
    const title = this.say(event, "title");
    if (!scene || !choice) {
      const change = this.event(event)?.outcome?.change ?? {};
      return { title, outcome: this.say(event, "outcome"), change };
    }
    const taken = this.choices({ event, scene }).find(({ id }) => id === choice);
    const result = failed ? "failure" : "outcome";
    const change = { ...taken?.[result]?.change };
    for (const [name, amount] of Object.entries(taken?.cost ?? {}))
      change[name] = (change[name] ?? 0) - amount;
    const [question, answer] = [this.say(event, scene), this.say(event, scene, choice)];
    return { title, question, answer, outcome: this.say(event, scene, choice, result), change };
  }
}
