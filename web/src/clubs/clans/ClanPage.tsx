import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import { useLocation } from "preact-iso";
import { http } from "../../api/http";
import type { Schemas } from "../../api/types";
import { ClanBanner } from "../../portraits/ClanBanner";
import { ensureUser, me } from "../../session/session";
import { mayPlay } from "../../session/site";
import { ErrorPage, Page } from "../../site/Page";
import { ChatLog } from "../../talk/ChatLog";
import { Composer } from "../../talk/Composer";
import { Feed } from "../../talk/feed";
import { useMessageDraft } from "../../talk/messageDraft";
import { ReportButton } from "../../talk/ReportButton";
import { joinWithDots, withOneDecimal } from "../../text/format";
import { t } from "../../text/t";
import { Dialog } from "../../ui/Dialog";
import { Failure } from "../../ui/forms";
import { useAction, useLoaded, useTicks } from "../../ui/hooks";
import { Tag } from "../../ui/Tag";
import { ActionButton } from "../ActionButton";
import { TournamentRows } from "../tournaments/TournamentList";
import { useClanChanges, useOwnClan } from "../useOwnClan";
import { ChallengeDialog } from "./ChallengeDialog";
import { ClanForm } from "./ClanForm";
import { describeClan } from "./ClanList";
import { MatchCard } from "./Matches";
import { Members } from "./Members";

function ClanChat({ id }: { id: string }): JSX.Element {
  const feed = useMemo(() => new Feed(undefined, "all", id), []);
  const draft = useMessageDraft(id);
  return (
    <section class="card chat" aria-label={t("clans.chat")}>
      <h2>{t("clans.chat")}</h2>
      <ChatLog feed={feed} empty={t("clans.chatEmpty")} />
      <Composer feed={feed} draft={draft} placeholder={t("clans.chatPlaceholder")} />
    </section>
  );
}

interface Props {
  page: Schemas["ClanPage"];
  own?: Schemas["UsersClan"];
  reload(): void;
}

function Actions({ page: { clan, role, members }, own, reload }: Props): JSX.Element {
  const { route } = useLocation();
  const action = useAction();
  const [dialog, setDialog] = useState<"edit" | "challenge">();
  const { id, name } = clan;
  const params = { path: { id } };
  const close = (): void => {
    setDialog(undefined);
    reload();
  };

  async function join(): Promise<void> {
    await ensureUser();
    await http.POST("/clans/{id}/members", { params }).then(reload);
  }

  const leave = (): Promise<void> =>
    http
      .DELETE("/clans/{id}/members/{user}", { params: { path: { id, user: me.value?.id ?? "" } } })
      .then(reload);

  return (
    <>
      <div class="row">
        {role === "none" && !own?.clan && mayPlay.value && (
          <ActionButton action={action} run={join} class="primary">
            {clan.by_request ? t("clans.ask") : t("clans.join")}
          </ActionButton>
        )}
        {role === "applicant" && (
          <>
            <span role="status">{t("clans.asked")}</span>
            <ActionButton action={action} run={leave}>
              {t("banner.takeBack")}
            </ActionButton>
          </>
        )}
        {role === "none" && own?.leader && (
          <button type="button" class="primary" onClick={() => setDialog("challenge")}>
            {t("profile.challenge")}
          </button>
        )}
        {role === "leader" && (
          <>
            <a class="button" href="/clans">
              {t("clans.findRival")}
            </a>
            <button type="button" onClick={() => setDialog("edit")}>
              {t("maps.list.edit")}
            </button>
          </>
        )}
        {(role === "member" || role === "leader") && members.length > 1 && (
          <ActionButton
            action={action}
            run={leave}
            class="plain"
            confirm={[t("clans.leaveQuestion", { name }), t("clans.leaveWarning")]}
          >
            {t("clans.leave")}
          </ActionButton>
        )}
        {(me.value?.admin || members[0]?.user.id === me.value?.id) && (
          <ActionButton
            action={action}
            run={() => http.DELETE("/clans/{id}", { params }).then(() => route("/clans"))}
            class="plain danger"
            confirm={[t("clans.disbandQuestion", { name }), t("clans.disbandWarning")]}
          >
            {t("clans.disband")}
          </ActionButton>
        )}
        {role !== "leader" && <ReportButton subject={{ kind: "clan", id }} name={name} />}
      </div>
      <Failure error={action.error} />
      {dialog === "challenge" && own?.clan && (
        <ChallengeDialog from={own.clan.id} rival={clan} onClose={close} />
      )}
      {dialog === "edit" && (
        <Dialog title={name} class="challenge" onClose={close}>
          <ClanForm
            clan={clan}
            button={t("common.save")}
            onSubmit={(body) => http.PATCH("/clans/{id}", { params, body }).then(close)}
          />
        </Dialog>
      )}
    </>
  );
}

export function ClanPage({ id }: { id: string }): JSX.Element {
  const own = useOwnClan();
  const {
    value: page,
    error,
    reload,
  } = useLoaded(
    () => http.GET("/clans/{id}", { params: { path: { id } } }),
    [me.value?.id, useClanChanges(), useTicks(30)],
  );
  if (!page) return error ? <ErrorPage title={t("clans.title")} why={error} /> : <Page />;

  const { clan, role, matches } = page;
  const { wins, draws, losses, rating } = clan;
  const record =
    rating.games > 0 &&
    t("clans.recordWords", { score: withOneDecimal(rating.score), wins, draws, losses });
  return (
    <Page title={clan.name} width="wide" beside={<a href="/clans">{t("clans.all")}</a>}>
      <Failure error={error} />
      <section class="card clan-head" aria-label={t("clans.about")}>
        <ClanBanner banner={clan.banner} />
        <div class="stack tight grow">
          <p class="muted">
            <Tag of={clan} /> {joinWithDots([describeClan(clan), record])}
          </p>
          <p class="about" dir="auto">
            {clan.about}
          </p>
          <Actions page={page} own={own} reload={reload} />
        </div>
      </section>
      <div class="club-columns">
        <div class="stack">
          <section class="card stack" aria-label={t("clans.matches")}>
            <h2>{t("clans.matches")}</h2>
            {matches.length === 0 && <p class="empty">{t("clans.noMatches")}</p>}
            {matches.map((match) => (
              <MatchCard key={match.id} match={match} own={own} reload={reload} />
            ))}
          </section>
          <TournamentRows title={t("tournaments.title")} filter={{ clan: id }} />
        </div>
        <div class="stack">
          {(role === "member" || role === "leader") && <ClanChat id={id} />}
          <Members page={page} reload={reload} />
        </div>
      </div>
    </Page>
  );
}
