import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { http } from "../api/http";
import type { Game } from "../api/types";
import { readStored, writeStored } from "../base/storage";
import { Banner } from "../game/widgets/Banner";
import { nameOfStake } from "../lobby/nameOfStake";
import { CommanderLabel } from "../portraits/CommanderLabel";
import { formatList } from "../text/format";
import { t } from "../text/t";
import { useLoaded } from "../ui/hooks";
import { goalOf, type Quest, Speech } from "./questWords";

export function useQuest(game: Game): Quest | undefined {
  return useLoaded(
    async () =>
      game.quest && (await http.GET("/quests")).quests.find(({ id }) => id === game.quest?.id),
    [],
  ).value;
}

/** The goal and the giver's advice, until the player has read them. */
export function QuestBanner({ game }: { game: Game }): JSX.Element | null {
  const key = `quest-read ${game.id}`;
  const [isRead, setRead] = useState(() => readStored<boolean>(key, "tab") ?? false);
  const quest = useQuest(game);
  if (!quest || isRead) return null;
  function dismiss(): void {
    writeStored(key, true, "tab");
    setRead(true);
  }
  const text = (
    <>
      <strong>{goalOf(quest)}</strong> {quest.hint}
    </>
  );
  return (
    <Banner text={text}>
      <button type="button" class="primary" onClick={dismiss}>
        {t("quests.understood")}
      </button>
    </Banner>
  );
}

/** For the tab of players: the quest, the commanders and the stakes. */
export function Commanders({ game }: { game: Game }): JSX.Element {
  const quest = useQuest(game);
  const held = game.stakes?.held ?? [];
  const nameAt = (seat?: number): string | undefined =>
    game.players.find((one) => one.seat === seat)?.name;
  const stakes = held.map((stake) => {
    const name = nameAt(stake.seat);
    return name ? t("stakes.whose", { stake: nameOfStake(stake), name }) : nameOfStake(stake);
  });
  return (
    <>
      {quest && (
        <Speech quest={quest}>
          <strong>{goalOf(quest)}</strong> {quest.hint}
        </Speech>
      )}
      {stakes.length > 0 && <p>{t("stakes.held", { list: formatList(stakes) })}</p>}
      {game.players.some(({ commander }) => commander) && (
        <ul class="stack tight seated-commanders" aria-label={t("commanders.title")}>
          {game.players.map(
            ({ seat, name, commander }) =>
              commander && (
                <li key={seat}>
                  <CommanderLabel commander={commander} note={name} />
                </li>
              ),
          )}
        </ul>
      )}
    </>
  );
}
