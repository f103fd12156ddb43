import { type ComponentChildren, Fragment, type JSX } from "preact";

/** Each is a term and its words. Leaves out those that have no words. */
export function TermList({ of }: { of: ComponentChildren[][] }): JSX.Element {
  return (
    <dl class="terms">
      {of
        .filter(([, words]) => words)
        .map(([term, words]) => (
          <Fragment key={`${term}`}>
            <dt>{term}</dt>
            <dd>{words}</dd>
          </Fragment>
        ))}
    </dl>
  );
}
