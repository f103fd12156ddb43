import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { useLocation } from "preact-iso";
import { inPlainWords } from "../api/faults";
import { create, Refusal } from "../api/http";
import type { NewGame } from "../api/types";
import { PlanForm } from "../lobby/create/PlanForm";
import { SeatCounts, Teams } from "../lobby/create/Players";
import { firstPlan, type Plan, requestFor } from "../lobby/create/plan";
import { Presets } from "../lobby/create/Time";
import { Field, TextArea } from "../ui/forms";
import { plural } from "../ui/words";
import { linesOf } from "./lines";

/** Tabs, as pasted from a spreadsheet, let a name hold a comma. */
function tablesOf(text: string): string[][] {
  return linesOf(text).map((line) =>
    linesOf(line.replaceAll(line.includes("\t") ? "\t" : ",", "\n")),
  );
}

async function requestsFor(plan: Plan, tables: string[][]): Promise<NewGame[]> {
  const wanted = plan.seats - plan.bots;
  const odd = tables.findIndex((names) => names.length !== wanted);
  if (odd >= 0) {
    const cause = `Every game needs ${plural(wanted, "name")}, and this has ${tables[odd]?.length}.`;
    throw new Refusal(cause, undefined, undefined, { member: `games[${odd}]`, cause });
  }
  const common = await requestFor(plan, []);
  return tables.map((names, index) => ({
    ...common,
    name: `${common.name} ${index + 1}`,
    players: names.map((name, place) => ({ seat: place + 1, name })),
  }));
}

/** A fault in a player belongs to that game's line. Any other is in a field that all games share. */
function blameField(error: unknown, tables: string[][]): never {
  if (!(error instanceof Refusal) || !error.fault) throw error;
  const { member, cause } = error.fault;
  const [, game, place] = /^games\[(\d+)\]\.players\[(\d+)\]/.exec(member) ?? [];
  const name = tables[Number(game)]?.[Number(place)];
  const fault = { member: name ? member : member.replace(/^games\[\d+\]\./, ""), cause };
  throw new Refusal(inPlainWords(fault, name && `“${name}”`), error.code, error.status, fault);
}

/** A round of a tournament: many games on one map, by one set of rules. */
export function BulkGames(): JSX.Element {
  const { route } = useLocation();
  const [plan, setPlan] = useState<Plan>(() => ({ ...firstPlan(), seats: 2 }));
  const [text, setText] = useState("");
  const change = (some: Partial<Plan>): void => setPlan((before) => ({ ...before, ...some }));
  const both = { plan, change };
  const tables = tablesOf(text);

  function edit(typed: string): void {
    setText(typed);
    const seats = (tablesOf(typed)[0]?.length ?? 0) + plan.bots;
    if (!plan.seatsChosen) change({ seats: Math.min(50, Math.max(2, seats)) });
  }

  async function submit(): Promise<void> {
    const games = await requestsFor(plan, tables);
    await create("/admin/games", { games }).catch((error) => blameField(error, tables));
    route("/admin/games");
  }

  return (
    <PlanForm
      {...both}
      button={`Create ${tables.length > 0 ? plural(tables.length, "game") : "games"}`}
      onSubmit={submit}
    >
      <section class="card stack">
        <h2>Games in bulk</h2>
        <Field
          label="Name"
          name="name"
          hint="Each game gets a number after it."
          required
          maxLength={55}
          value={plan.name}
          onInput={(event) => change({ name: event.currentTarget.value })}
        />
        <TextArea
          label="Players: a line for each game"
          name="games"
          placeholder={"Ada, Bo\nCy, Di"}
          rows={6}
          required
          value={text}
          onInput={(event) => edit(event.currentTarget.value)}
        />
        <SeatCounts {...both} named={1} />
        <Teams {...both} />
        <Presets {...both} />
      </section>
    </PlanForm>
  );
}
