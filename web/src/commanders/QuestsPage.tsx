import type { JSX } from "preact";
import { useLocation } from "preact-iso";
import { http } from "../api/http";
import { Portrait } from "../portraits/Portrait";
import { offersIn } from "../site/expansionOffers";
import { formatList, joinWithDots } from "../text/format";
import { t } from "../text/t";
import { Failure } from "../ui/forms";
import { useAction, useLoaded } from "../ui/hooks";
import { CampaignMap } from "./CampaignMap";
import { nameOfLook, wearing } from "./lookNames";
import { GoodsList, type PageProps } from "./parts";
import { goalOf, type Quest, Speech } from "./questWords";

function Briefing({
  quest,
  quests,
  commander,
  content,
}: PageProps & { quest: Quest; quests: Quest[] }): JSX.Element {
  const { route } = useLocation();
  const action = useAction();
  const { reward, rules, state } = quest;
  const offers = offersIn(rules);
  const missing = quests.filter(({ id, state }) => quest.after.includes(id) && state !== "won");

  async function start(): Promise<void> {
    const game = await http.create("/quests/{id}/start", { params: { path: { id: quest.id } } });
    route(`/games/${game.id}`);
  }

  return (
    <section class="card stack briefing" aria-labelledby="quest">
      <div>
        <h2 id="quest">
          {quest.name} {state === "won" && <span class="badge good">{t("quests.won")}</span>}
        </h2>
        <small>
          {joinWithDots([
            ...offers.map(({ title }) => title),
            rules.fog && t("gameList.fog"),
            !rules.siege && t("seats.computer", { skill: quest.skill }),
            t("gameList.noDeadline"),
          ])}
        </small>
      </div>
      <Speech quest={quest}>{quest.brief}</Speech>
      <p>
        <strong>{goalOf(quest)}</strong>
      </p>
      <section class="stack tight" aria-labelledby="reward">
        <h3 id="reward" class="overline">
          {state === "won" ? t("quests.rewardTaken") : t("quests.reward")}
        </h3>
        <GoodsList content={content} goods={reward}>
          <li>{t("rewards.experience", { experience: reward.experience })}</li>
          {reward.look && (
            <li class="card-line">
              <Portrait looks={wearing(commander.portrait, reward.look)} />
              {nameOfLook(reward.look)}
            </li>
          )}
        </GoodsList>
      </section>
      <Failure error={action.error} />
      {state === "locked" ? (
        <p class="notice quiet">
          {t("quests.locked", { names: formatList(missing.map(({ name }) => name)) })}
        </p>
      ) : (
        <div class="row">
          <button
            type="button"
            class="primary large"
            disabled={action.busy}
            onClick={() => action.run(start)}
          >
            {t("quests.start", { state: quest.game ? "begun" : state })}
          </button>
          {offers.length < 2 && (
            <a href={["/learn", ...offers.map(({ name }) => name)].join("/")}>
              {t("quests.lesson")}
            </a>
          )}
        </div>
      )}
    </section>
  );
}

/** `?quest=ID` chooses one. Otherwise it is one under way, or the first that is open. */
export function QuestsPage(props: PageProps): JSX.Element {
  const { query, route } = useLocation();
  const { value, error } = useLoaded(() => http.GET("/quests"), []);
  const quests = value?.quests ?? [];
  const chosen =
    quests.find(({ id }) => id === query.quest) ??
    quests.find(({ game }) => game) ??
    quests.find(({ state }) => state === "open") ??
    quests.at(-1);
  if (!chosen) return <Failure error={error} />;

  const won = quests.filter(({ state }) => state === "won").length;
  return (
    <div class="campaign">
      <div class="stack tight">
        <CampaignMap
          quests={quests}
          chosen={chosen}
          onChoose={({ id }) => route(`/quests?quest=${id}`, true)}
        />
        <small>{t("quests.progress", { won, count: quests.length })}</small>
      </div>
      <Briefing key={chosen.id} {...props} quest={chosen} quests={quests} />
    </div>
  );
}
