import type { ComponentType, JSX } from "preact";
import { lazy } from "preact-iso";
import { Page } from "./Page";

/** The router hands a page the `:part` of its address. */
type Routed = ComponentType<{ part?: string }>;

function Unfetched(): JSX.Element {
  return (
    <Page title="This page did not arrive" width="narrow">
      <p>Check your connection, then try again.</p>
      <p>
        <button type="button" class="primary" onClick={() => location.reload()}>
          Try again
        </button>
      </p>
    </Page>
  );
}

/** A page that is fetched when it is first visited. `name` is its export. */
export function lazyPage<Name extends string>(
  load: () => Promise<Record<NoInfer<Name>, Routed>>,
  name: Name,
): Routed {
  return lazy(() =>
    load().then<Routed, Routed>(
      (module) => module[name],
      () => Unfetched,
    ),
  );
}
