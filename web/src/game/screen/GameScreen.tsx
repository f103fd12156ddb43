import type { JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { joinWithDots } from "../../text/format";
import { t } from "../../text/t";
import { isGuided } from "../../tutorial/progress";
import { useDerived, useTitle } from "../../ui/hooks";
import { lazy } from "../../ui/lazy";
import { home } from "../commands/looking";
import type { PartName, WithParts } from "../commands/parts";
import { followAddress } from "../sync/address";
import { follow } from "../sync/follow";
import { listenToKeys } from "./keys";
import { MapView } from "./MapView";
import { Panel } from "./Panel";
import { TopBar } from "./TopBar";
import { Windows } from "./Windows";

const Guide = lazy(async () => (await import("../../tutorial/Guide")).Guide);

export function GameScreen({ parts }: WithParts<PartName>): JSX.Element {
  useTitle(
    useDerived(() => {
      const { name, turn, result } = parts.game.value;
      return result ? name : joinWithDots([t("common.turn", { turn }), name]);
    }),
  );
  useLayoutEffect(() => {
    parts.viewport.atOnce(() => home.run(parts));
    const stops = [followAddress(parts), follow(parts), listenToKeys(parts)];
    return () => {
      for (const stop of stops) stop();
    };
  }, [parts]);

  return (
    <div class="game-screen">
      <TopBar parts={parts} />
      <MapView parts={parts}>{isGuided(parts.api.id) && <Guide parts={parts} />}</MapView>
      <Panel parts={parts} />
      <Windows parts={parts} />
    </div>
  );
}
