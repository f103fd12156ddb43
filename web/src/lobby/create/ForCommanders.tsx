import type { JSX } from "preact";
import { useRoster } from "../../site/useRoster";
import { t } from "../../text/t";
import { Check, NumberField, Select } from "../../ui/forms";
import { type ChoicesProps, hasOwnedDecks, mostGoldOf, usesCommanders } from "./choices";
import { Fold } from "./Fold";

const goldCaps = [
  [0, t("common.no")] as const,
  ...[50, 150, 500].map((gold) => [gold, t("create.commanders.goldOption", { gold })] as const),
];

/** Only one who has a commander is asked. */
export function ForCommanders({ choices, change }: ChoicesProps): JSX.Element | null {
  const { commander } = useRoster();
  const isUsed = usesCommanders(choices);
  if (!commander && !isUsed) return null;
  const { expansions, leastStake } = choices;
  const summary = [
    leastStake !== null && t("gameList.stakes"),
    hasOwnedDecks(choices) && t("gameList.ownedDecks"),
    mostGoldOf(choices) > 0 && t("gameList.goldIntoCash"),
    !isUsed && t("create.commanders.noneSummary"),
  ];
  return (
    <Fold title={t("commanders.title")} summary={summary}>
      <small>{t("create.commanders.about")}</small>
      <Check
        label={t("stakes.title")}
        hint={t("create.commanders.stakesHint")}
        value={leastStake !== null}
        onChange={(isOn) => change({ leastStake: isOn ? 10 : null })}
      />
      {leastStake !== null && (
        <NumberField
          label={t("create.commanders.leastStake")}
          min={1}
          max={100_000}
          value={leastStake}
          onChange={(least) => change({ leastStake: least })}
        />
      )}
      <Check
        label={t("create.commanders.ownedDecks")}
        hint={t("create.commanders.ownedDecksHint")}
        value={hasOwnedDecks(choices)}
        onChange={(ownedDecks) =>
          change({
            ownedDecks,
            expansions: ownedDecks ? [...new Set([...expansions, "cards"])] : expansions,
            setup: { ...choices.setup, cards: undefined },
          })
        }
      />
      {expansions.includes("economy") && leastStake === null && (
        <Select
          label={t("create.commanders.goldIntoCash")}
          options={goldCaps}
          value={choices.mostGold}
          onChange={(mostGold) =>
            change({ mostGold, setup: { ...choices.setup, economy: undefined } })
          }
        />
      )}
    </Fold>
  );
}
