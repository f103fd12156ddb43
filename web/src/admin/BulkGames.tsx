import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { useLocation } from "preact-iso";
import { create, Refusal } from "../api/http";
import type { NewGame } from "../api/types";
import { PlanForm } from "../lobby/create/PlanForm";
import { Teams } from "../lobby/create/Players";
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
  const odd = tables.findIndex((names) => names.length !== plan.seats);
  if (odd >= 0) {
    const has = plural(tables[odd]?.length ?? 0, "name");
    throw new Refusal(`Every game needs ${plan.seats} players, but game ${odd + 1} has ${has}.`);
  }
  const common = await requestFor(plan, []);
  return tables.map((names, index) => ({
    ...common,
    name: `${common.name} ${index + 1}`,
    players: names.map((name, place) => ({ seat: place + 1, name })),
  }));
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
    change({ seats: Math.min(50, Math.max(2, tablesOf(typed)[0]?.length ?? 0)) });
  }

  async function submit(): Promise<void> {
    await create("/admin/games", { games: await requestsFor(plan, tables) });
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
          hint="Each game gets a number after it."
          required
          maxLength={55}
          value={plan.name}
          onInput={(event) => change({ name: event.currentTarget.value })}
        />
        <TextArea
          label="Players: a line for each game"
          placeholder={"Ada, Bo\nCy, Di"}
          rows={6}
          required
          value={text}
          onInput={(event) => edit(event.currentTarget.value)}
        />
        <Teams {...both} />
        <Presets {...both} />
      </section>
    </PlanForm>
  );
}
