import { signal } from "@preact/signals";
import { type ComponentType, h, type VNode } from "preact";
import { toast } from "../base/toast";
import { t } from "../text/t";
import { fetchCode } from "./fetchCode";

interface Options {
  /** Shown instead, while the code cannot be fetched. */
  Missing?: ComponentType;
  /** Whether to keep from the player that the code cannot be fetched. */
  quiet?: boolean;
}

type Lazy<Props> = ((props: Props) => VNode<Props> | VNode | null) & {
  /** Starts the fetch. Ends when there is something to show, even if that is `Missing`. */
  load(): Promise<void>;
};

/** A component whose code is fetched when it is first shown. The screen round it does not wait. */
export function lazy<Props extends object>(
  importComponent: () => Promise<ComponentType<Props>>,
  { Missing, quiet }: Options = {},
): Lazy<Props> {
  const fetched = signal<ComponentType<Props> | undefined>(undefined);
  let loading: Promise<void> | undefined;

  function start(done: () => void): void {
    const report = (text: string): void => {
      if (!quiet && !Missing) toast(text, true);
      done();
    };
    fetchCode(importComponent, () => report(t("lazy.waiting"))).then(
      (component) => {
        fetched.value = component;
        done();
      },
      () => report(t("lazy.failed")),
    );
  }

  function load(): Promise<void> {
    loading ??= new Promise(start);
    return loading;
  }

  function Shown(props: Props): ReturnType<Lazy<Props>> {
    queueMicrotask(load);
    if (fetched.value) return h(fetched.value, props);
    return Missing ? <Missing /> : null;
  }
  return Object.assign(Shown, { load });
}
