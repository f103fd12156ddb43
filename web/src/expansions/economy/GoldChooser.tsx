import type { JSX } from "preact";
import type { SetupProps } from "../../site/expansionOffers";
import { goldOf, useRoster } from "../../site/useRoster";
import { t } from "../../text/t";
import { Select } from "../../ui/forms";

/** How much of its commander's gold a seat turns into cash. */
export function GoldChooser({ setup, rules, commander: id, onChange }: SetupProps): JSX.Element {
  const chosen = setup.economy?.gold ?? 0;
  const { commander } = useRoster(id, [chosen]);
  const cap = rules.economy?.most_gold ?? 0;
  // A seat has paid for its choice already.
  const most = Math.min(cap, commander ? goldOf(commander) + (id ? chosen : 0) : 0);
  const steps = [0, 1, 2, 3, 4].map((fifths) => Math.round((cap * fifths) / 5));
  const amounts = new Set(
    [...steps.filter((gold) => gold < most), chosen, most].sort((a, b) => a - b),
  );
  return (
    <div class="stack tight">
      <Select
        label={t("economy.gold.label")}
        options={[...amounts].map((gold) => [gold, t("economy.gold.option", { gold })])}
        value={chosen}
        onChange={(gold) => onChange({ ...setup, economy: { ...setup.economy, gold } })}
      />
      <small>{t("economy.gold.about", { cap })}</small>
    </div>
  );
}
