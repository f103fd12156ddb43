import type { JSX } from "preact";
import { offersWithSetup, type SetupProps } from "../site/expansionOffers";
import { fetchCode } from "../ui/fetchCode";
import { useLoaded } from "../ui/hooks";

/** What some expansions ask of a seat before the start, such as its deck. */
export function SetupChooser(props: SetupProps): JSX.Element | null {
  const offers = offersWithSetup(props.rules);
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
