import { inBackground } from "../../api/inBackground";
import type { Truce } from "../../api/types";
import { announce, toast } from "../../base/toast";
import { fetchCode } from "../../ui/fetchCode";
import type { Parts } from "../commands/parts";

/** Tells of each truce that is agreed, declined, broken or over, until the returned function is called. */
export function followTruces({
  truceStore,
  previewer,
  eventLog,
  game,
  setup,
}: Parts<"eventLog" | "game" | "previewer" | "setup" | "truceStore">): () => void {
  let known: Map<string, Truce["status"]> | undefined;

  async function tell(truce: Truce): Promise<void> {
    const { status, from, to } = truce;
    if (status === known?.get(truce.id) || status === "lapsed" || status === "withdrawn") return;
    const { describeTruce } = await fetchCode(() => import("../model/truceNews"));
    const text = describeTruce(game.peek(), truce);
    const isOwn = setup.seat === from || setup.seat === to;
    eventLog.add(text);
    // An offer and a breach have banners, and the truces of others are in the report.
    if (isOwn && status !== "offered" && status !== "broken" && !game.peek().result) toast(text);
    else announce(text);
  }

  return truceStore.all.subscribe((all) => {
    if (!all) return;
    for (const truce of known ? all : []) inBackground(tell(truce));
    if (all.length > 0) previewer.askAgain();
    known = new Map(all.map(({ id, status }) => [id, status]));
  });
}
