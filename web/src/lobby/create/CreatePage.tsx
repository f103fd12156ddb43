import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { useLocation } from "preact-iso";
import { createGame } from "../../api/games";
import { readStored, writeStored } from "../../base/storage";
import { ensureUser, me } from "../../session/session";
import { mayPlay } from "../../session/site";
import { expansionOffers } from "../../site/expansionOffers";
import { MembersOnly } from "../../site/MembersOnly";
import { Page } from "../../site/Page";
import { t } from "../../text/t";
import { blamingField } from "../../ui/fieldErrors";
import { Field } from "../../ui/forms";
import { SetupChooser } from "../SetupChooser";
import {
  defaultChoices,
  expansionRulesOf,
  type GameChoices,
  presetChoices,
  requestFor,
} from "./choices";
import { GameForm, GameName, useChoices } from "./GameForm";
import { Players } from "./Players";
import { Presets } from "./Time";

/**
 * Choices outlast a reload, or a detour to sign in, but pass to no other account.
 * `?challenge=NAME` begins a duel, and `?preset=EXPANSION` takes that expansion's preset.
 */
function initialChoices({ challenge: rival, preset }: Record<string, string>): GameChoices {
  const stored = readStored<{ plan: GameChoices; owner?: string }>("plan", "tab");
  const isOwn = !stored?.owner || stored.owner === me.peek()?.id;
  const kept = { ...defaultChoices(), ...(isOwn && stored?.plan) };
  const duel = { ...defaultChoices(), seats: 2, challenge: [rival ?? ""], private: true };
  const choices = !rival || kept.challenge[0] === rival ? kept : duel;
  const offered = expansionOffers.find(
    ({ name }) => name === preset && !choices.expansions.includes(name),
  )?.presets?.[0];
  return { ...choices, ...(offered && presetChoices(choices, offered)) };
}

/** An anonymous game must not carry its creator's name. */
function usualName({ anonymous }: GameChoices, creator?: string): string {
  if (anonymous) return t("create.anonymousName");
  return creator ? t("create.defaultName", { creator }) : "";
}

export function CreatePage(): JSX.Element {
  const { route, query } = useLocation();
  const form = useChoices(() => initialChoices(query));
  const { choices } = form;
  useEffect(() => writeStored("plan", { plan: choices, owner: me.peek()?.id }, "tab"), [choices]);
  if (!mayPlay.value) return <MembersOnly title={t("create.title")} />;

  async function submit(guestName: string): Promise<void> {
    const { name: creator } = await blamingField(
      () => ({ member: "guest" }),
      ensureUser(guestName),
    );
    const name = choices.name.trim() || usualName(choices, creator);
    const seated = choices.playing ? [creator, ...choices.ownBots] : choices.ownBots;
    const game = await createGame(await requestFor({ ...choices, name }, seated));
    writeStored("plan", undefined, "tab");
    route(`/games/${game.id}`);
  }

  return (
    <Page title={t("create.title")} width="wide">
      <GameForm
        {...form}
        button={choices.challenge.length > 0 ? t("create.sendChallenge") : t("create.submit")}
        onSubmit={(field) => submit(field("guest"))}
      >
        <div class="card stack">
          <div class="columns">
            {!me.value && (
              <Field label={t("common.yourName")} name="guest" required maxLength={24} />
            )}
            <GameName
              {...form}
              label={t("create.name")}
              maxLength={60}
              placeholder={usualName(choices, me.value?.name) || t("create.namePlaceholder")}
            />
          </div>
          <Presets {...form} />
        </div>
        {choices.playing && (
          <SetupChooser
            rules={expansionRulesOf(choices)}
            setup={choices.setup}
            onChange={(setup) => form.change({ setup })}
          />
        )}
        <Players {...form} />
      </GameForm>
    </Page>
  );
}
