import type { GameParts } from "../commands/parts";
import { followBeacons } from "../state/beacons";
import { followDraft } from "./followDraft";
import { followServer } from "./followServer";
import { followSounds } from "./followSounds";
import { followTruces } from "./followTruces";
import { followVisit } from "./followVisit";

/** Keeps an open game up to date until the returned function is called. */
export function follow(parts: GameParts): () => void {
  const stops = [
    ...followVisit(parts),
    ...followServer(parts),
    ...followDraft(parts),
    followTruces(parts),
    followSounds(parts),
    followBeacons(parts.game),
  ];
  return () => {
    for (const stop of stops) stop();
    parts.pastTurns.skip();
  };
}
