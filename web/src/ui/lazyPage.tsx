import { signal } from "@preact/signals";
import type { ComponentType, JSX } from "preact";
import { lazy } from "preact-iso";
import { fetchCode } from "./fetchCode";
import { Page } from "./Page";

/** The router hands a page the `:part` of its address. */
type Routed = ComponentType<{ part?: string }>;

function Unfetched(): JSX.Element {
  return (
    <Page title="This page did not arrive" width="narrow">
      <p>Check your connection. The page opens by itself when that is back.</p>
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
  const fetched = signal<Routed>(Unfetched);
  const Shown: Routed = (props) => <fetched.value {...props} />;
  return lazy(
    () =>
      new Promise<Routed>((resolve) => {
        const show = (): void => resolve(Shown);
        const keep = (module: Record<Name, Routed>): void => {
          fetched.value = module[name];
        };
        fetchCode(load, show).then(keep).then(show, show);
      }),
  );
}
