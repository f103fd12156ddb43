import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { http } from "../api/http";
import type { Schemas } from "../api/types";
import { site } from "../session/site";
import { t } from "../text/t";
import { CopyField } from "../ui/CopyField";
import { Choice, Failure, Form, NumberField, TextArea } from "../ui/forms";
import { useAction } from "../ui/hooks";
import { linesOf } from "./lines";

const ways = [
  ["open", t("admin.newcomers.open")],
  ["invitation", t("admin.newcomers.byInvitation")],
  ["closed", t("admin.newcomers.closed")],
] as const;

function SignUp({ way }: { way: Schemas["SignUp"] }): JSX.Element {
  const action = useAction();
  const change = (sign_up: Schemas["SignUp"]): Promise<void> =>
    action.run(async () => {
      site.value = await http.PATCH("/site", { body: { sign_up } });
    });
  return (
    <section class="card stack">
      <h2>{t("admin.newcomers.signUp")}</h2>
      <Choice label={t("admin.newcomers.whoMay")} options={ways} value={way} onChange={change} />
      <Failure error={action.error} />
    </section>
  );
}

function Invitations(): JSX.Element {
  const action = useAction();
  const [count, setCount] = useState(1);
  const [links, setLinks] = useState<string[]>();

  async function invite(): Promise<void> {
    const body = { count };
    setLinks((await http.POST("/admin/invitations", { body })).links);
  }

  return (
    <section class="card stack">
      <h2>{t("admin.newcomers.invitations")}</h2>
      <p class="muted">{t("admin.newcomers.invitationsIntro")}</p>
      <Form class="row bottom" onSubmit={() => action.run(invite)}>
        <NumberField
          label={t("admin.newcomers.count")}
          min={1}
          max={500}
          value={count}
          onChange={setCount}
        />
        <button type="submit" disabled={action.busy}>
          {t("admin.newcomers.invite")}
        </button>
      </Form>
      <Failure error={action.error} />
      {links && (
        <CopyField
          key={links[0]}
          label={t("admin.newcomers.links")}
          text={links.join("\n")}
          action={t("common.copy")}
        />
      )}
    </section>
  );
}

function NewAccounts(): JSX.Element {
  const action = useAction();
  const [made, setMade] = useState<string>();

  async function make(names: string[]): Promise<void> {
    const { users } = await http.create("/admin/users", { body: { names } });
    setMade(users.map(({ user, link }) => `${user.name}\t${link}`).join("\n"));
  }

  return (
    <section class="card stack">
      <h2>{t("admin.newcomers.makeAccounts")}</h2>
      <p class="muted">{t("admin.newcomers.accountsIntro")}</p>
      <Form key={made} onSubmit={(field) => action.run(() => make(linesOf(field("names"))))}>
        <TextArea label={t("admin.newcomers.names")} name="names" rows={4} required />
        <Failure error={action.error} />
        <div class="row">
          <button type="submit" disabled={action.busy}>
            {t("admin.newcomers.makeAccounts")}
          </button>
        </div>
      </Form>
      {made && (
        <CopyField label={t("admin.newcomers.signInLinks")} text={made} action={t("common.copy")} />
      )}
    </section>
  );
}

export function Newcomers(): JSX.Element {
  return (
    <>
      {site.value && <SignUp way={site.value.sign_up} />}
      {site.value?.sign_up !== "closed" && <Invitations />}
      <NewAccounts />
    </>
  );
}
