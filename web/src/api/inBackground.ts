import { toast } from "../base/toast";
import { markOffline } from "./events";
import { messageOf, NoReply } from "./refusal";

/** For work that nobody waits on. Without a reply it is done again once the page has reconnected. */
export function inBackground(work: Promise<unknown>): void {
  work.catch((error) => {
    if (error instanceof NoReply) markOffline();
    else toast(messageOf(error), true);
  });
}
