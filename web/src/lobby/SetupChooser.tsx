import type { JSX } from "preact";
import type { ExpansionOffer, SetupProps } from "../site/expansionOffers";
import { fetchCode } from "../ui/fetchCode";
import { useLoaded } from "../ui/hooks";

/** What some expansions ask of a seat before the start, such as its deck. */
export function SetupChooser({
  offers,
  ...props
}: SetupProps & { offers: ExpansionOffer[] }): JSX.Element | null {
  const loaders = offers.flatMap(({ loadSetup }) => loadSetup ?? []);
  const { value: choosers = [] } = useLoaded(
    () => Promise.all(loaders.map((load) => fetchCode(load))),
    [offers.map(({ name }) => name).join()],
  );
  if (loaders.length === 0 || choosers.length === 0) return null;
  return (
    <section class="card stack">
      {choosers.map((Chooser, index) => (
        <Chooser key={index} {...props} />
      ))}
    </section>
  );
}
