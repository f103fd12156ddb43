import type { JSX } from "preact";
import type { ExpansionOffer } from "../site/expansionOffers";
import { fetchCode } from "../ui/fetchCode";
import { useLoaded } from "../ui/hooks";

export function ExpansionRules(props: {
  offer: ExpansionOffer;
  version?: number;
}): JSX.Element | null {
  const { loadRules } = props.offer;
  const { value } = useLoaded(
    async () => loadRules && { Text: await fetchCode(loadRules) },
    [loadRules],
  );
  return value ? <value.Text version={props.version} /> : null;
}
