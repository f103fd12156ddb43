import type { JSX } from "preact";
import { http } from "../api/http";
import type { Game, Schemas } from "../api/types";
import { type Deck, loadContent } from "../expansions/cards/content";
import { CommanderLabel } from "../portraits/CommanderLabel";
import { t } from "../text/t";
import { Failure } from "../ui/forms";
import { useLoaded } from "../ui/hooks";
import { useQuest } from "./inGameParts";
import { nameOfLook } from "./lookNames";
import { Experience, GoodsList, isEmpty } from "./parts";
import { Speech } from "./questWords";

type Entry = Schemas["LedgerEntry"];

/** What the entries of some causes add up to. */
function sumOf(entries: Entry[], causes: Entry["cause"][], sign = 1): Schemas["Goods"] {
  const sums = new Map<string | null, number>();
  for (const { kind, item, cause, amount } of entries) {
    if (causes.includes(cause) && (kind === "gold" || kind === "card"))
      sums.set(item, (sums.get(item) ?? 0) + sign * amount);
  }
  const cards: Deck = [...sums].flatMap(([card, copies]) =>
    card && copies > 0 ? { card, copies } : [],
  );
  return { gold: Math.max(0, sums.get(null) ?? 0), cards };
}

function remarkOn(game: Game, { percent, least_turns }: Schemas["Rewards"]): string | undefined {
  if (game.played_on_from) return t("rewards.playedOn");
  if (game.quest) {
    if (!game.quest.won) return t("rewards.questLost");
    return percent === null ? t("rewards.questAgain") : undefined;
  }
  if (percent === null) return t("rewards.unplayed", { turns: least_turns });
  return percent < 100 ? t("rewards.repeated", { percent }) : undefined;
}

/** What a finished game gave the viewer's commander. */
export function Rewards({ game }: { game: Game }): JSX.Element {
  const quest = useQuest(game);
  const { value, error } = useLoaded(
    () =>
      Promise.all([
        http.GET("/games/{id}/rewards", { params: { path: { id: game.id } } }),
        loadContent(),
      ]),
    [],
  );
  const [rewards, content] = value ?? [];
  if (!rewards?.commander || !content) return <Failure error={error} />;

  const { commander, entries, experience } = rewards;
  const looks = entries.flatMap(({ kind, item }) => (kind === "look" && item ? item : []));
  const lost = sumOf(entries, ["stake", "stake_returned"], -1);
  const groups: [title: string, goods: Schemas["Goods"]][] = [
    [t("rewards.won"), sumOf(entries, ["game", "quest"])],
    [t("rewards.level"), sumOf(entries, ["level"])],
    [t("rewards.stakesWon"), sumOf(entries, ["stake_won"])],
    [t("rewards.stakeLost"), lost],
  ];
  const isStakeBack = game.mine?.stake && isEmpty(lost);
  const remark = remarkOn(game, rewards);
  return (
    <section class="rewards" aria-label={t("rewards.title")}>
      {quest && game.quest?.won && <Speech quest={quest}>{quest.thanks}</Speech>}
      <div class="stack tight">
        <CommanderLabel
          commander={commander}
          note={experience > 0 ? t("rewards.gained", { experience }) : undefined}
        />
        <Experience commander={commander} />
      </div>
      {groups.map(
        ([title, goods], index) =>
          !isEmpty(goods) && (
            <section key={title} class="stack tight" aria-label={title}>
              <h3 class="overline">{title}</h3>
              <GoodsList content={content} goods={goods}>
                {index === 0 && looks.map((id) => <li key={id}>{nameOfLook(id)}</li>)}
              </GoodsList>
            </section>
          ),
      )}
      {(remark || isStakeBack) && (
        <p class="muted">
          {isStakeBack && t("rewards.stakeBack")} {remark}
        </p>
      )}
    </section>
  );
}
