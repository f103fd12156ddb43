import { signal } from "@preact/signals";
import { type ComponentType, h, type JSX } from "preact";
import { fetchCode } from "../../ui/fetchCode";
import { toast } from "../../ui/toasts";

/** A component whose code is fetched when it is first shown. The screen round it does not wait. */
export function later<Props extends object>(
  load: () => Promise<ComponentType<Props>>,
): (props: Props) => JSX.Element | null {
  const loaded = signal<ComponentType<Props> | undefined>(undefined);
  let loading = false;
  async function fetchOnce(): Promise<void> {
    if (loading) return;
    loading = true;
    try {
      const tell = (): void => toast("That will open when the connection is back.", true);
      loaded.value = await fetchCode(load, tell);
    } catch {
      toast("A part of this page could not be fetched. Reload it; your orders are kept.", true);
    }
  }
  return (props) => {
    queueMicrotask(fetchOnce);
    return loaded.value ? h(loaded.value, props) : null;
  };
}
