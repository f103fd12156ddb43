import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { http } from "../../../api/http";
import { hasWon } from "../../../lobby/describe";
import { t } from "../../../text/t";
import { Dialog } from "../../../ui/Dialog";
import { Failure } from "../../../ui/forms";
import { useLoaded } from "../../../ui/hooks";
import { lazy } from "../../../ui/lazy";
import { inPlaceOfWar } from "../../commands/expansion";
import { open } from "../../commands/looking";
import type { PartName, WindowProps, WithParts } from "../../commands/parts";
import { replay } from "../../commands/reviewing";
import { rematch } from "../../commands/voting";
import { outcomeReason, outcomeTitle } from "../../model/outcome";
import { CommandButton } from "../../widgets/CommandButton";
import { ArrangedLink } from "../ArrangedLink";
import { Standings } from "../Standings";
import { LuckChart } from "./LuckChart";
import { Mistake, TurningPoints } from "./Moments";
import { TimeLapse } from "./TimeLapse";
import "./ending.css";

const Charts = lazy(async () => (await import("../Charts")).Charts);

const Rewards = lazy(async () => (await import("../../../commanders/Rewards")).Rewards);

function Story({ parts }: WithParts<PartName>): JSX.Element {
  const game = parts.game.value;
  const { value: story, error } = useLoaded(
    () => http.GET("/games/{id}/story", { params: parts.api.params, timeoutSeconds: 300 }),
    [],
  );
  const [showsAll, showAll] = useState(game.seats <= 8);
  return (
    <>
      <Failure error={error} />
      <div class="story">
        <div class="stack">
          <TimeLapse parts={parts} frames={story?.frames} />
          {parts.pastTurns.lastTurn > 0 && <Charts parts={parts} />}
        </div>
        <div class="stack">
          <div class="stack tight">
            <Standings parts={parts} final first={showsAll ? undefined : 5} />
            {!showsAll && (
              <button type="button" class="place" onClick={() => showAll(true)}>
                {t("ending.allPlayers", { count: game.seats })}
              </button>
            )}
          </div>
          {story && (
            <>
              <TurningPoints parts={parts} moments={story.turning_points} />
              <Mistake parts={parts} mistakes={story.mistakes} />
              <LuckChart parts={parts} luck={story.luck} />
            </>
          )}
        </div>
      </div>
    </>
  );
}

export function Ending({ parts, onClose }: WindowProps<PartName>): JSX.Element {
  const game = parts.game.value;
  const Body = inPlaceOfWar(parts)?.Ending ?? Story;
  const hasTurns = parts.pastTurns.lastTurn > 0;
  const won = hasWon(game) && game.result?.reason !== "draw";
  const rematchWords = game.mine?.rematch ? t("ending.joinRematch") : t("common.rematch");
  const watch = (): void => {
    onClose();
    void parts.runner.run(replay, 1);
  };
  return (
    <Dialog title={outcomeTitle(game)} class={won ? "ending won" : "ending"} onClose={onClose}>
      <p>{outcomeReason(game, parts.position.value.view)}</p>
      {game.mine?.commander && <Rewards game={game} />}
      <Body parts={parts} />
      <div class="row end">
        <CommandButton parts={parts} command={open} args={["share"]}>
          {t("common.share")}
        </CommandButton>
        {hasTurns && (
          <button type="button" onClick={watch}>
            {t("ending.replay")}
          </button>
        )}
        {game.quest ? (
          <a class={won ? "button primary" : "button"} href="/quests">
            {t("ending.allQuests")}
          </a>
        ) : (
          <a class="button" href="/">
            {t("common.allGames")}
          </a>
        )}
        <ArrangedLink game={game} class="button primary" />
        {parts.setup.seat !== null &&
          !(game.quest && won) &&
          (game.arranged?.for ?? "pairing") === "pairing" && (
            <CommandButton parts={parts} command={rematch} class="primary">
              {game.quest ? t("ending.retryQuest") : rematchWords}
            </CommandButton>
          )}
      </div>
    </Dialog>
  );
}
