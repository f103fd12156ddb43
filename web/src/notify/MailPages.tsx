import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { request } from "../api/http";
import type { Schemas } from "../api/types";
import { CardForm } from "../ui/CardForm";
import { Failure, Field, Form } from "../ui/forms";
import { useAction, useLoaded } from "../ui/hooks";
import { DeadEnd, Page } from "../ui/Page";

interface LinkProps {
  title: string;
  question: string;
  button: string;
  /** Returns what to say when it is done. */
  act(token: string): Promise<string>;
}

/** Where a mail's link leads. It waits for a click, since virus scanners open every link. */
function MailLink({ title, question, button, act }: LinkProps): JSX.Element {
  const [outcome, setOutcome] = useState<string>();
  const token = location.hash.slice(1);
  if (!token) return <DeadEnd title={title} why="This link is cut short. Copy all of it." />;

  return (
    <Page title={title} width="narrow">
      {outcome ? (
        <div class="card stack">
          <p role="status">{outcome}</p>
          <a class="button" href="/account/notifications">
            Choose what you hear
          </a>
        </div>
      ) : (
        <CardForm button={button} onSubmit={() => act(token).then(setOutcome)}>
          <p>{question}</p>
        </CardForm>
      )}
    </Page>
  );
}

async function verify(token: string): Promise<string> {
  const body = { token };
  const { email } = await request<Schemas["MailAddress"]>("POST", "/verify-address", { body });
  return `${email} is confirmed, and notices will now go there.`;
}

async function unsubscribe(token: string): Promise<string> {
  await request("POST", `/unsubscribe/${encodeURIComponent(token)}`);
  return "No more notices will go to this address.";
}

export function VerifyPage(): JSX.Element {
  return (
    <MailLink
      title="Confirm your address"
      question="Send notices of your games to the address that got this link?"
      button="Confirm"
      act={verify}
    />
  );
}

export function UnsubscribePage(): JSX.Element {
  return (
    <MailLink
      title="Unsubscribe"
      question="Stop all notices to the address that got this link?"
      button="Stop the mail"
      act={unsubscribe}
    />
  );
}

const askAnAdmin = "ask an admin of this server for a link that sets a new password.";

function ResetForm(): JSX.Element {
  const action = useAction();
  const [sentTo, setSentTo] = useState<string>();

  async function send(email: string): Promise<void> {
    await request("POST", "/password-reset", { body: { email } });
    setSentTo(email);
  }

  return (
    <Form class="card stack" onSubmit={(field) => action.run(() => send(field("email").trim()))}>
      <Field
        label="E-mail address"
        name="email"
        type="email"
        required
        autocomplete="email"
        hint={`One that you confirmed for your account. If you have none, ${askAnAdmin}`}
      />
      <Failure error={action.error} />
      {sentTo && (
        <p class="notice good" role="status">
          If an account has confirmed {sentTo}, a link is on its way there.
        </p>
      )}
      <button type="submit" class="primary" disabled={action.busy}>
        Send me a link
      </button>
    </Form>
  );
}

export function ForgotPasswordPage(): JSX.Element {
  const server = useLoaded(() => request<Schemas["Notifications"]>("GET", "/notifications"), []);
  return (
    <Page title="Forgot your password?" width="narrow">
      {server.value?.email && <ResetForm />}
      {server.value?.email === false && (
        <p class="card">This server sends no mail, so {askAnAdmin}</p>
      )}
      <Failure error={server.error} />
    </Page>
  );
}
