import type { JSX } from "preact";
import { useLocation } from "preact-iso";
import { changeGuest, me, signIn, signUp } from "../session/session";
import { mayPlay } from "../session/site";
import { GuestWarning, NameField, NewPasswordField, PasswordField } from "../site/accountFields";
import { signUpRestriction } from "../site/MembersOnly";
import { Page } from "../site/Page";
import { t } from "../text/t";
import { CardForm } from "../ui/CardForm";
import type { ReadField } from "../ui/forms";
import { useCodeIfAsked } from "./CodeField";

/** Where to go afterwards, which is never another site, and the query that passes that on. */
function useOnward(): { go(): void; query: string } {
  const { query, route } = useLocation();
  const next = /^\/\w/.test(query.next ?? "") ? query.next : undefined;
  return {
    go: () => route(next ?? "/", true),
    query: next ? `?next=${encodeURIComponent(next)}` : "",
  };
}

export function SignInPage(): JSX.Element {
  const onward = useOnward();

  const code = useCodeIfAsked();
  async function submit(field: ReadField): Promise<void> {
    const body = {
      name: field("name"),
      password: field("password"),
      code: field("code") || undefined,
    };
    if (await code.succeeds(signIn(body))) onward.go();
  }

  return (
    <Page title={t("common.signIn")} width="narrow">
      <GuestWarning />
      <CardForm button={t("common.signIn")} onSubmit={submit}>
        <NameField />
        <PasswordField />
        {code.field}
      </CardForm>
      <p>
        <a href="/forgot-password">{t("signIn.forgot")}</a>
      </p>
      <p>
        {t("signIn.newHere")}{" "}
        {signUpRestriction() || <a href={`/sign-up${onward.query}`}>{t("signUp.title")}</a>}
      </p>
    </Page>
  );
}

export function SignUpPage(): JSX.Element {
  const onward = useOnward();

  async function submit(name: string, password: string): Promise<void> {
    if (me.value?.kind === "guest") await changeGuest({ name, password });
    else await signUp({ name, password });
    onward.go();
  }

  return (
    <Page title={t("signUp.title")} width="narrow">
      {mayPlay.value ? (
        <CardForm
          button={t("signUp.submit")}
          onSubmit={(field) => submit(field("name"), field("password"))}
        >
          <NameField />
          <NewPasswordField />
        </CardForm>
      ) : (
        <p class="notice">{signUpRestriction()}</p>
      )}
      <p>
        {t("signUp.haveAccount")} <a href={`/sign-in${onward.query}`}>{t("common.signIn")}</a>
      </p>
    </Page>
  );
}
