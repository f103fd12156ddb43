import { type ComponentType, h, type VNode } from "preact";
import { fetchCode } from "./fetchCode";
import { useLoaded } from "./hooks";

interface Props<Inner> {
  load(): Promise<ComponentType<Inner>>;
  props: Inner;
}

/** A part of a page that is fetched apart from it. Unlike `lazy`, it does not hold the page back. */
export function Later<Inner extends object>({ load, props }: Props<Inner>): VNode<Inner> | null {
  const { value: Loaded } = useLoaded(() => fetchCode(load), []);
  return Loaded ? h(Loaded, props) : null;
}
