import type { ComponentType, JSX } from "preact";
import { lazy } from "preact-iso";
import { Page } from "./Page";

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
  load: () => Promise<Record<NoInfer<Name>, ComponentType>>,
  name: Name,
): ComponentType {
  return lazy(() =>
    load().then<ComponentType, ComponentType>(
      (module) => module[name],
      () => Unfetched,
    ),
  );
}
