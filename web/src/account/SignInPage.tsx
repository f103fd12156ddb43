import type { JSX } from "preact";
import { useLocation } from "preact-iso";
import { Failure, Field, Form } from "../ui/forms";
import { useAction } from "../ui/hooks";
import { Page } from "../ui/Page";
import { changeGuest, me, signIn, signUp } from "./session";

/** Both /sign-in and /sign-up. */
export function SignInPage(): JSX.Element {
  const { path, query, route } = useLocation();
  const action = useAction();
  const isNew = path === "/sign-up";
  const next = /^\/\w/.test(query.next ?? "") ? query.next : undefined;
  const onward = next ? `?next=${encodeURIComponent(next)}` : "";

  async function submit(name: string, password: string): Promise<void> {
    if (!isNew) await signIn({ name, password });
    else if (me.value?.kind === "guest") await changeGuest({ name, password });
    else await signUp({ name, password });
    route(next ?? "/");
  }

  return (
    <Page title={isNew ? "Make an account" : "Sign in"} width="narrow">
      <Form
        class="card stack"
        onSubmit={(field) => action.run(() => submit(field("name"), field("password")))}
      >
        <Field label="Name" name="name" required autocomplete="username" autocapitalize="off" />
        <Field
          label="Password"
          name="password"
          type="password"
          required
          minLength={isNew ? 8 : undefined}
          hint={isNew ? "At least 8 characters." : undefined}
          autocomplete={isNew ? "new-password" : "current-password"}
        />
        <Failure error={action.error} />
        <button type="submit" class="primary" disabled={action.busy}>
          {isNew ? "Sign up" : "Sign in"}
        </button>
      </Form>
      {isNew ? (
        <p>
          Have an account? <a href={`/sign-in${onward}`}>Sign in</a>.
        </p>
      ) : (
        <p>
          New here? <a href={`/sign-up${onward}`}>Make an account</a>, or just{" "}
          <a href="/">play as a guest</a>.
        </p>
      )}
    </Page>
  );
}
