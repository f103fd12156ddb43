import { useSignal } from "@preact/signals";
import { readStored, writeStored } from "../base/storage";
import { me } from "../session/session";
import type { Address } from "./api";

/** Kept as one, so that words meant for a few never come back addressed to all. */
interface Unsent extends Address {
  text: string;
}

export interface MessageDraft extends Unsent {
  change(some: Partial<Unsent>): void;
  /** Empties the box, but for what was typed while `sent` was on its way. */
  clear(sent: string): void;
}

/** What is being written. It outlasts a change of tab, and a reload. `room` is a game's or clan's id. */
export function useMessageDraft(room = "lobby"): MessageDraft {
  const key = `talk ${room} ${me.peek()?.id}`;
  const unsent = useSignal(readStored<Unsent>(key, "tab") ?? { text: "", to: "all" as const });
  function change(some: Partial<Unsent>): void {
    unsent.value = { ...unsent.peek(), ...some };
    writeStored(key, unsent.peek(), "tab");
  }
  function clear(sent: string): void {
    const { text } = unsent.peek();
    if (text.startsWith(sent)) change({ text: text.slice(sent.length) });
  }
  return { ...unsent.value, change, clear };
}
