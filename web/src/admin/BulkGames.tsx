import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { useLocation } from "preact-iso";
import type { FieldError } from "../api/fieldError";
import { http } from "../api/http";
import { Refusal } from "../api/refusal";
import type { NewGame } from "../api/types";
import { defaultChoices, type GameChoices, requestFor } from "../lobby/create/choices";
import { GameForm, GameName, useChoices } from "../lobby/create/GameForm";
import { SeatCounts, Teams } from "../lobby/create/Players";
import { Presets } from "../lobby/create/Time";
import { t } from "../text/t";
import { blamingField, type FieldPlace } from "../ui/fieldErrors";
import { TextArea } from "../ui/forms";
import { linesOf } from "./lines";

/** Tabs, as pasted from a spreadsheet, let a name hold a comma. */
function nameListsOf(text: string): string[][] {
  return linesOf(text).map((line) =>
    linesOf(line.replaceAll(line.includes("\t") ? "\t" : ",", "\n")),
  );
}

async function requestsFor(choices: GameChoices, nameLists: string[][]): Promise<NewGame[]> {
  const wanted = choices.seats - choices.bots;
  const odd = nameLists.findIndex((names) => names.length !== wanted);
  if (odd >= 0) {
    const cause = t("admin.bulk.wrongCount", { wanted, found: nameLists[odd]?.length ?? 0 });
    throw new Refusal(cause, undefined, undefined, { member: `games[${odd}]`, cause });
  }
  const common = await requestFor(choices, []);
  return nameLists.map((names, index) => ({
    ...common,
    name: `${common.name} ${index + 1}`,
    players: names.map((name, place) => ({ seat: place + 1, name })),
  }));
}

/** An error in a player belongs to that game's line. Any other is in a field that all games share. */
function inThisForm({ member }: FieldError, nameLists: string[][]): FieldPlace {
  const [, game, place] = /^games\[(\d+)\]\.players\[(\d+)\]/.exec(member) ?? [];
  const name = nameLists[Number(game)]?.[Number(place)];
  return name ? { member, value: name } : { member: member.replace(/^games\[\d+\]\./, "") };
}

/** A round of a tournament: many games on one map, by one set of rules. */
export function BulkGames(): JSX.Element {
  const { route } = useLocation();
  const form = useChoices(() => ({ ...defaultChoices(), seats: 2 }));
  const { choices, change } = form;
  const [text, setText] = useState("");
  const nameLists = nameListsOf(text);

  function edit(typed: string): void {
    setText(typed);
    const seats = (nameListsOf(typed)[0]?.length ?? 0) + choices.bots;
    if (!choices.seatsChosen) change({ seats: Math.min(50, Math.max(2, seats)) });
  }

  async function submit(): Promise<void> {
    const games = await requestsFor(choices, nameLists);
    await blamingField(
      (error) => inThisForm(error, nameLists),
      http.create("/admin/games", { body: { games } }),
    );
    route("/admin/games");
  }

  return (
    <GameForm
      {...form}
      button={t("admin.bulk.submit", { count: nameLists.length })}
      onSubmit={submit}
    >
      <section class="card stack">
        <h2>{t("admin.bulk.title")}</h2>
        <GameName
          {...form}
          label={t("admin.bulk.name")}
          hint={t("admin.bulk.nameHint")}
          required
          maxLength={55}
        />
        <TextArea
          label={t("admin.bulk.players")}
          name="games"
          placeholder={t("admin.bulk.playersPlaceholder")}
          rows={6}
          required
          value={text}
          onInput={(event) => edit(event.currentTarget.value)}
        />
        <SeatCounts {...form} named={1} />
        <Teams {...form} />
        <Presets {...form} />
      </section>
    </GameForm>
  );
}
