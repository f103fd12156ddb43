import { batch, signal } from "@preact/signals";
import { messageOf } from "../api/refusal";
import type { Schemas } from "../api/types";
import { type Audience, fetchMessages, type Message, type MessageQuery } from "./api";
import { coalesced, followTalkEvents, watchLobby } from "./events";

function queryFor(only: Audience): MessageQuery {
  if (only === "all") return {};
  if (only === "team") return { audience: "team" };
  return { audience: "private", ...(only.length === 1 && { with: only[0] }) };
}

/** The latest of a game's talk, a clan's or the lobby's, and as much of the earlier as was asked for. */
export class Feed {
  /** The oldest first. Undefined until loaded. */
  readonly messages = signal<Message[] | undefined>(undefined);
  readonly next = signal<string | null>(null);
  readonly error = signal<string | undefined>(undefined);
  /** The first message that was unread when the feed was opened. */
  firstUnread?: string;
  /** Set when messages on show may have been hidden, erased or brought back. */
  private outdated = false;

  constructor(
    readonly game: string | undefined,
    /** Anything but "all" narrows the feed to one conversation. */
    readonly only: Audience = "all",
    readonly clan?: string,
  ) {}

  readonly refresh = coalesced(() => this.attempt(() => this.fetchLatest()));

  /** Keeps up with the server until the returned function is called. The page watches its game. */
  follow(): () => void {
    const reload = (): void => {
      this.outdated = true;
      this.refresh();
    };
    const stopWatching = this.game || this.clan ? undefined : watchLobby();
    const stopHearing = followTalkEvents(({ what, game, clan }) => {
      const isHere = game === this.game && clan === this.clan;
      if (what === "ignored" || (what === "removed" && isHere)) reload();
      else if (what === "posted" && isHere) this.refresh();
    }, reload);
    this.refresh();
    return () => {
      stopWatching?.();
      stopHearing();
    };
  }

  showEarlier(): Promise<void> {
    return this.attempt(async () => {
      const cursor = this.next.peek();
      if (!cursor) return;
      const page = await this.fetch({ cursor });
      if (this.next.peek() !== cursor) return;
      this.show([...page.messages.reverse(), ...(this.messages.peek() ?? [])], page.next);
    });
  }

  private async fetchLatest(): Promise<void> {
    const afresh = this.outdated;
    this.outdated = false;
    const page = await this.fetch({});
    const latest = page.messages.reverse();
    const known = this.messages.peek();
    if (!known) this.firstUnread = latest.find(({ unread }) => unread)?.id;

    const overlap = known?.findIndex(({ id }) => id === latest[0]?.id) ?? -1;
    if (afresh || !known || overlap < 0) this.show(latest, page.next);
    else this.show([...known.slice(0, overlap), ...latest], this.next.peek());
  }

  private fetch(more: MessageQuery): Promise<Schemas["MessageList"]> {
    return fetchMessages(this, { limit: 50, ...queryFor(this.only), ...more });
  }

  private show(messages: Message[], next: string | null): void {
    batch(() => {
      this.messages.value = messages;
      this.next.value = next;
    });
  }

  private async attempt(work: () => Promise<void>): Promise<void> {
    try {
      await work();
      this.error.value = undefined;
    } catch (error) {
      this.outdated = true;
      this.error.value = messageOf(error);
    }
  }
}
