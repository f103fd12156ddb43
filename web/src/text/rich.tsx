import { type ComponentChildren, Fragment, h, type JSX } from "preact";
import type { MessageArguments } from "../generated/messages";
import { formatOf, type MessageKey } from "./t";

/** Tags that any message may use, as the HTML elements of the same name. */
const plainTags = Object.fromEntries(
  ["b", "bdi", "code", "small", "strong"].map((name) => [
    name,
    (children: ComponentChildren) => h(name, null, children),
  ]),
);

/** As `t`, for a message with tags, or with elements among its arguments. */
export function rich<Key extends MessageKey>(
  key: Key,
  values?: MessageArguments<ComponentChildren>[Key],
): ComponentChildren {
  const pieces = formatOf(key).format<ComponentChildren>({ ...plainTags, ...values });
  return h(Fragment, null, pieces);
}

/** A tag that makes a link. */
export function linkTag(href: string): (children: ComponentChildren) => JSX.Element {
  return (children) => <a href={href}>{children}</a>;
}
