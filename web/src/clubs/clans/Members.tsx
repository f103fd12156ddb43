import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { http } from "../../api/http";
import type { Schemas } from "../../api/types";
import { me } from "../../session/session";
import { UserLink } from "../../site/UserLink";
import { t } from "../../text/t";
import { Dialog } from "../../ui/Dialog";
import { Failure } from "../../ui/forms";
import { useAction } from "../../ui/hooks";
import { IconButton } from "../../ui/Icon";
import { ActionButton } from "../ActionButton";

interface Props {
  page: Schemas["ClanPage"];
  reload(): void;
}

export function Members({ page: { clan, role, members, applicants }, reload }: Props): JSX.Element {
  const action = useAction();
  const [chosen, choose] = useState<Schemas["ClanMember"]>();
  const paramsFor = ({ id }: Schemas["User"]) => ({ path: { id: clan.id, user: id } });
  const done = (): void => {
    choose(undefined);
    reload();
  };
  const admit = (user: Schemas["User"], leader: boolean): Promise<void> =>
    http
      .PUT("/clans/{id}/members/{user}", { params: paramsFor(user), body: { leader } })
      .then(done);
  const remove = (user: Schemas["User"]): Promise<void> =>
    http.DELETE("/clans/{id}/members/{user}", { params: paramsFor(user) }).then(done);
  // Leaders are listed first, by seniority, and each answers only to those above it.
  const ownIndex =
    role === "leader" ? members.findIndex(({ user }) => user.id === me.value?.id) : Infinity;

  return (
    <section class="card list" aria-label={t("clans.members")}>
      <header>
        <h2>{t("clans.members")}</h2>
      </header>
      <ul class="rows">
        {role === "leader" &&
          applicants.map(({ user }) => (
            <li key={user.id} class="applicant">
              <span class="grow">
                <UserLink user={user} /> <span class="badge warn">{t("clans.asksToJoin")}</span>
              </span>
              <ActionButton
                action={action}
                run={() => admit(user, false)}
                class="primary"
                label={t("clans.admitNamed", user)}
              >
                {t("clans.admit")}
              </ActionButton>
              <IconButton
                icon="close"
                label={t("clans.declineNamed", user)}
                onClick={() => action.run(() => remove(user))}
              />
            </li>
          ))}
        {members.map((member, index) => (
          <li key={member.user.id}>
            <span class="grow">
              <UserLink user={member.user} />{" "}
              {member.leader && <span class="badge">{t("clans.leader")}</span>}
            </span>
            {index >= ownIndex && members.length > 1 && (
              <IconButton
                icon="more"
                label={t("common.manageNamed", member.user)}
                onClick={() => choose(member)}
              />
            )}
          </li>
        ))}
      </ul>
      {!chosen && <Failure error={action.error} />}
      {chosen && (
        <Dialog title={chosen.user.name} onClose={() => choose(undefined)}>
          <p>{t("clans.leadersCan")}</p>
          <Failure error={action.error} />
          <div class="row end">
            {chosen.user.id !== me.value?.id && (
              <ActionButton action={action} run={() => remove(chosen.user)} class="danger">
                {t("clans.remove")}
              </ActionButton>
            )}
            <ActionButton
              action={action}
              run={() => admit(chosen.user, !chosen.leader)}
              class="primary"
            >
              {chosen.leader ? t("clans.demote") : t("clans.promote")}
            </ActionButton>
          </div>
        </Dialog>
      )}
    </section>
  );
}
