import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { useLocation } from "preact-iso";
import { MembersOnly } from "../../account/MembersOnly";
import { me, someone } from "../../account/session";
import { mayEnter } from "../../account/site";
import { createGame } from "../../api/games";
import { blamingField } from "../../ui/fieldFaults";
import { Field } from "../../ui/forms";
import { Page } from "../../ui/Page";
import { recall, remember } from "../../ui/storage";
import { PlanForm } from "./PlanForm";
import { Players } from "./Players";
import { firstPlan, type Plan, requestFor } from "./plan";
import { Presets } from "./Time";

/**
 * Choices outlast a reload, or a detour to sign in, but pass to no other account.
 * `?challenge=NAME` begins a duel.
 */
function openingPlan(rival?: string): Plan {
  const stored = recall<{ plan: Plan; owner?: string }>("plan", "tab");
  const isOwn = !stored?.owner || stored.owner === me.peek()?.id;
  const kept = { ...firstPlan(), ...(isOwn && stored?.plan) };
  if (!rival || kept.challenge[0] === rival) return kept;
  return { ...firstPlan(), seats: 2, challenge: [rival], private: true };
}

/** An anonymous game must not carry its creator's name. */
function usualName({ anonymous }: Plan, creator?: string): string {
  if (anonymous) return "Masked war";
  return creator ? `${creator}'s game` : "";
}

export function CreatePage(): JSX.Element {
  const { route, query } = useLocation();
  const [plan, setPlan] = useState(() => openingPlan(query.challenge));
  const change = (some: Partial<Plan>): void => setPlan((before) => ({ ...before, ...some }));
  const both = { plan, change };
  useEffect(() => remember("plan", { plan, owner: me.peek()?.id }, "tab"), [plan]);
  if (!mayEnter.value) return <MembersOnly title="Create a game" />;

  async function submit(guestName: string): Promise<void> {
    const { name: creator } = await blamingField("guest", someone(guestName));
    const name = plan.name.trim() || usualName(plan, creator);
    const seated = plan.playing ? [creator, ...plan.ownBots] : plan.ownBots;
    const game = await createGame(await requestFor({ ...plan, name }, seated));
    remember("plan", undefined, "tab");
    route(`/games/${game.id}`);
  }

  return (
    <Page title="Create a game" width="wide">
      <PlanForm
        {...both}
        button={plan.challenge.length > 0 ? "Send challenge" : "Create game"}
        onSubmit={(field) => submit(field("guest"))}
      >
        <div class="card stack">
          <div class="columns">
            {!me.value && <Field label="Your name" name="guest" required maxLength={24} />}
            <Field
              label="Name of the game"
              name="name"
              maxLength={60}
              placeholder={usualName(plan, me.value?.name) || "Optional"}
              value={plan.name}
              onInput={(event) => change({ name: event.currentTarget.value })}
            />
          </div>
          <Presets {...both} />
        </div>
        <Players {...both} />
      </PlanForm>
    </Page>
  );
}
