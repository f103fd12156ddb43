import type { JSX } from "preact";
import { useLocation } from "preact-iso";
import { CardForm } from "../ui/CardForm";
import { Page } from "../ui/Page";
import { GuestWarning, NameField, NewPasswordField, PasswordField } from "./fields";
import { admission } from "./MembersOnly";
import { changeGuest, me, signIn, signUp } from "./session";
import { mayEnter } from "./site";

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

  async function submit(name: string, password: string): Promise<void> {
    await signIn({ name, password });
    onward.go();
  }

  return (
    <Page title="Sign in" width="narrow">
      <GuestWarning />
      <CardForm button="Sign in" onSubmit={(field) => submit(field("name"), field("password"))}>
        <NameField />
        <PasswordField />
      </CardForm>
      <p>
        <a href="/forgot-password">Forgot your password?</a>
      </p>
      <p>New here? {admission() || <a href={`/sign-up${onward.query}`}>Make an account</a>}</p>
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
    <Page title="Make an account" width="narrow">
      {mayEnter.value ? (
        <CardForm button="Sign up" onSubmit={(field) => submit(field("name"), field("password"))}>
          <NameField />
          <NewPasswordField />
        </CardForm>
      ) : (
        <p class="notice">{admission()}</p>
      )}
      <p>
        Have an account? <a href={`/sign-in${onward.query}`}>Sign in</a>
      </p>
    </Page>
  );
}
