import type { JSX } from "preact";
import type { Schemas } from "../api/types";
import {
  type ChoicesProps,
  defaultChoices,
  type GameChoices,
  isRated,
  presets,
  requestFor,
} from "../lobby/create/choices";
import { Fold } from "../lobby/create/Fold";
import { Rules } from "../lobby/create/Rules";
import { Time } from "../lobby/create/Time";
import { sizeOf } from "../maps/choice";
import { WorldControls } from "../maps/WorldMaker";
import { expansionOffers } from "../site/expansionOffers";
import { duration, joinWithDots } from "../text/format";
import { t } from "../text/t";
import { Check, Choice } from "../ui/forms";

/** The choices for games that the server makes, on small maps. */
export function arrangedChoices(some: Partial<GameChoices>): GameChoices {
  const usual = defaultChoices();
  return { ...usual, map: { ...usual.map, size: "small" }, ...some };
}

export async function settingsFor(choices: GameChoices): Promise<Schemas["GameSettings"]> {
  const { turn_seconds, map, rules, talk, rated, early, quiet, daily, suggest } = await requestFor(
    choices,
    [],
  );
  const { seed: _seed, ...world } = map as Schemas["WorldRequest"];
  return { turn_seconds, map: world, rules, talk, rated, early, quiet, daily, suggest };
}

/** What sets such games apart, in a few words. */
export function describeSettings({
  turn_seconds,
  map,
  rules = {},
}: Schemas["GameSettings"]): string {
  return joinWithDots([
    t("gameList.turnTime", { duration: duration(turn_seconds) }),
    `${map.width} × ${map.height}`,
    rules.turn_limit ? t("create.rules.limitSummary", { turnLimit: rules.turn_limit }) : false,
    ...expansionOffers.map(({ name, title }) => name in rules && title),
    rules.fog && t("gameList.fog"),
  ]);
}

export function PaceChoice({ choices, change }: ChoicesProps): JSX.Element {
  const chosen = presets.find(
    ({ sets }) => sets.turnSeconds === choices.turnSeconds && sets.quiet === choices.quiet,
  );
  return (
    <Choice
      label={t("create.time.pace")}
      options={presets.map((preset) => [preset, preset.name])}
      value={chosen}
      onChange={(preset) => change({ ...preset?.sets, rollCall: false })}
    />
  );
}

export function GameSettingsFolds({
  needsLimit,
  ...form
}: ChoicesProps & { needsLimit?: boolean }): JSX.Element {
  const { choices, change } = form;
  const { width, height } = sizeOf(choices.map, choices.seats);
  return (
    <>
      <Time {...form} isArranged />
      <Rules {...form} needsLimit={needsLimit} />
      <Fold
        title={t("maps.picker.title")}
        summary={[width > 0 && height > 0 && `${width} × ${height}`, t("clubs.freshWorlds")]}
      >
        <WorldControls
          choice={choices.map}
          change={(some) => change({ map: { ...choices.map, ...some } })}
          seats={choices.seats}
        />
      </Fold>
      <Check
        label={t("create.social.rated")}
        hint={t("clubs.ratedHint")}
        value={isRated(choices)}
        onChange={(rated) => change({ rated })}
      />
    </>
  );
}
