import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { useLocation } from "preact-iso";
import { createGame } from "../../api/games";
import { http } from "../../api/http";
import type { Schemas } from "../../api/types";
import { localTime } from "../../base/times";
import { loadMap } from "../../maps/api";
import { MapPreview } from "../../maps/MapPreview";
import { ensureUser } from "../../session/session";
import { mayPlay } from "../../session/site";
import { SignInLink } from "../../site/MembersOnly";
import { Page } from "../../site/Page";
import { duration } from "../../text/format";
import { t } from "../../text/t";
import { Check, Choice, Failure, Form, Select } from "../../ui/forms";
import { useAction, useLoaded } from "../../ui/hooks";
import { difficultyName } from "./words";

type Difficulty = Schemas["SiegeDifficulty"];

const difficulties: Difficulty[] = ["gentle", "easy", "normal", "hard"];
const seatCounts = [1, 2, 3, 4, 5, 6];
const turnLengths = [120, 300, 3600, 86_400];

/** They choose both the game and the table of scores. */
interface Terms {
  difficulty: Difficulty;
  seats: number;
}

function Scores({ difficulty, seats }: Terms): JSX.Element {
  const { value, error } = useLoaded(
    () => http.GET("/siege/scores", { params: { query: { difficulty, seats } } }),
    [difficulty, seats],
  );
  return (
    <section class="card stack tight" aria-label={t("siege.page.scores")}>
      <h2>{t("siege.page.scores")}</h2>
      <p class="muted">
        {t("siege.page.scoresOf", { difficulty: difficultyName(difficulty), seats })}
      </p>
      <Failure error={error} />
      {value?.scores.length === 0 && <p>{t("siege.page.noScores")}</p>}
      {!!value?.scores.length && (
        <table>
          <thead>
            <tr>
              <th scope="col" class="number">
                {t("siege.page.waves")}
              </th>
              <th scope="col">{t("siege.page.players")}</th>
              <th scope="col">{t("siege.page.when")}</th>
            </tr>
          </thead>
          <tbody>
            {value.scores.map(({ waves, players, game, played_at }) => (
              <tr key={players.map(({ id }) => id).join()}>
                <th scope="row" class="number">
                  {waves}
                </th>
                <td>
                  <div class="row tight">
                    {players.map(({ id, name }) => (
                      <a key={id} href={`/players/${id}`}>
                        <bdi>{name}</bdi>
                      </a>
                    ))}
                  </div>
                </td>
                <td>
                  {game ? (
                    <a href={`/games/${game}`}>{localTime(played_at)}</a>
                  ) : (
                    localTime(played_at)
                  )}
                </td>
              </tr>
            ))}
          </tbody>
        </table>
      )}
      <small>{t("siege.page.scoreRule")}</small>
    </section>
  );
}

function NewSiege({
  terms,
  change,
}: {
  terms: Terms;
  change(some: Partial<Terms>): void;
}): JSX.Element {
  const { route, query } = useLocation();
  const action = useAction();
  const [more, setMore] = useState({
    isEndless: false,
    isPublic: false,
    bots: 0,
    turnSeconds: 300,
  });
  const set = (some: Partial<typeof more>): void => setMore({ ...more, ...some });
  const { value: own, error } = useLoaded(
    async () => (query.map ? loadMap(query.map) : undefined),
    [query.map],
  );
  const { difficulty, seats } = terms;
  const bots = Math.min(more.bots, seats - 1);
  const isAlone = seats - bots === 1;

  async function start(): Promise<void> {
    const { name } = await ensureUser();
    const { id } = await createGame({
      name: t("siege.gameName", { name }),
      seats,
      bots,
      skill: "hard",
      turn_seconds: isAlone ? 0 : more.turnSeconds,
      private: isAlone || !more.isPublic,
      players: [{ seat: 1, name }],
      rules: { siege: { difficulty, waves: more.isEndless ? null : undefined } },
      map: query.map ? (await loadMap(query.map)).map : {},
    });
    route(`/games/${id}`);
  }

  return (
    <Form class="card stack" onSubmit={() => action.run(start)}>
      <p>
        {t("siege.about")} <a href="/rules/siege">{t("rules.title")}</a>
      </p>
      {own && <MapPreview map={{ ...own.map, holdings: [] }} label={own.name} />}
      <Choice
        label={t("siege.page.difficulty")}
        options={difficulties.map((one) => [one, difficultyName(one)] as const)}
        value={difficulty}
        onChange={(one) => change({ difficulty: one })}
      />
      <Choice
        label={t("siege.page.players")}
        options={seatCounts.map((count) => [count, String(count)] as const)}
        value={seats}
        onChange={(count) => change({ seats: count })}
      />
      {seats > 1 && (
        <Choice
          label={t("siege.page.bots")}
          options={seatCounts
            .slice(0, seats)
            .map((count) => [count - 1, String(count - 1)] as const)}
          value={bots}
          onChange={(count) => set({ bots: count })}
        />
      )}
      {!isAlone && (
        <>
          <Select
            label={t("siege.page.turnTime")}
            options={turnLengths.map((seconds) => [seconds, duration(seconds)] as const)}
            value={more.turnSeconds}
            onChange={(turnSeconds) => set({ turnSeconds })}
          />
          <Check
            label={t("siege.page.public")}
            hint={t("siege.page.publicHint")}
            value={more.isPublic}
            onChange={(isPublic) => set({ isPublic })}
          />
        </>
      )}
      <Check
        label={t("siege.page.endless")}
        hint={t("siege.page.endlessHint")}
        value={more.isEndless}
        onChange={(isEndless) => set({ isEndless })}
      />
      <Failure error={action.error ?? error} />
      {mayPlay.value ? (
        <button type="submit" class="primary large" disabled={action.busy}>
          {isAlone ? t("siege.page.start") : t("create.submit")}
        </button>
      ) : (
        <SignInLink class="button primary">{t("common.signIn")}</SignInLink>
      )}
    </Form>
  );
}

/** The route /siege. `?map=ID` plays one's own map, and `difficulty` and `seats` choose a table. */
export function SiegePage(): JSX.Element {
  const { query } = useLocation();
  const [terms, setTerms] = useState<Terms>({
    difficulty: difficulties.find((one) => one === query.difficulty) ?? "gentle",
    seats: seatCounts.find((count) => count === Number(query.seats)) ?? 1,
  });
  return (
    <Page
      title={t("siege.title")}
      width="wide"
      beside={
        <a class="button" href="/learn/siege">
          {t("rules.expansions.lesson")}
        </a>
      }
    >
      <div class="halves">
        <NewSiege terms={terms} change={(some) => setTerms({ ...terms, ...some })} />
        <Scores {...terms} />
      </div>
    </Page>
  );
}
