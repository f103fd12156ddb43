import type { JSX } from "preact";
import { ExpansionRules } from "../../rules/ExpansionRules";
import { RulesText } from "../../rules/RulesText";
import { hasWar, offersIn } from "../../site/expansionOffers";
import { t } from "../../text/t";
import { Dialog } from "../../ui/Dialog";
import type { WindowProps } from "../commands/parts";

export function RulesWindow({ parts, onClose }: WindowProps<"setup">): JSX.Element {
  const { rules } = parts.setup;
  const versions = rules as unknown as Record<string, { version: number }>;
  const added = offersIn(rules).map((offer) => (
    <ExpansionRules key={offer.name} offer={offer} version={versions[offer.name]?.version} />
  ));
  return (
    <Dialog title={t("rules.ofGame")} class="wide" onClose={onClose}>
      {hasWar(rules) ? (
        <RulesText rules={rules}>{added}</RulesText>
      ) : (
        <div class="rules">{added}</div>
      )}
    </Dialog>
  );
}
