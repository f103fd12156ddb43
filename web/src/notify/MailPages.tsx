import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { http } from "../api/http";
import { ErrorPage, Page } from "../site/Page";
import { t } from "../text/t";
import { CardForm } from "../ui/CardForm";
import { Failure, Field } from "../ui/forms";
import { useLoaded } from "../ui/hooks";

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
  if (!token) return <ErrorPage title={title} why={t("mail.linkCutShort")} />;

  return (
    <Page title={title} width="narrow">
      {outcome ? (
        <div class="card stack">
          <p role="status">{outcome}</p>
          <a class="button" href="/account/notifications">
            {t("mail.chooseChannels")}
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
  const { email } = await http.POST("/verify-address", { body });
  return t("mail.verify.done", { email });
}

async function unsubscribe(token: string): Promise<string> {
  await http.POST("/unsubscribe/{token}", { params: { path: { token } } });
  return t("mail.unsubscribe.done");
}

export function VerifyPage(): JSX.Element {
  return (
    <MailLink
      title={t("mail.verify.title")}
      question={t("mail.verify.question")}
      button={t("mail.verify.submit")}
      act={verify}
    />
  );
}

export function UnsubscribePage(): JSX.Element {
  return (
    <MailLink
      title={t("mail.unsubscribe.title")}
      question={t("mail.unsubscribe.question")}
      button={t("mail.unsubscribe.submit")}
      act={unsubscribe}
    />
  );
}

function ResetForm(): JSX.Element {
  const [sentTo, setSentTo] = useState<string>();

  async function send(email: string): Promise<void> {
    await http.POST("/password-reset", { body: { email } });
    setSentTo(email);
  }

  return (
    <CardForm button={t("mail.reset.submit")} onSubmit={(field) => send(field("email").trim())}>
      <Field
        label={t("common.email")}
        name="email"
        type="email"
        required
        autocomplete="email"
        hint={t("mail.reset.addressHint")}
      />
      {sentTo && (
        <p class="notice good" role="status">
          {t("mail.reset.sent", { email: sentTo })}
        </p>
      )}
    </CardForm>
  );
}

export function ForgotPasswordPage(): JSX.Element {
  const server = useLoaded(() => http.GET("/notifications"), []);
  return (
    <Page title={t("signIn.forgot")} width="narrow">
      {server.value?.email && <ResetForm />}
      {server.value?.email === false && <p class="card">{t("mail.reset.noMail")}</p>}
      <Failure error={server.error} />
    </Page>
  );
}
