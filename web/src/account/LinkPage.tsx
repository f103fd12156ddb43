import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { useLocation } from "preact-iso";
import { http } from "../api/http";
import type { Schemas } from "../api/types";
import { redeemLink } from "../session/session";
import { GuestWarning, NameField, NewPasswordField } from "../site/accountFields";
import { ErrorPage, Loading, Page } from "../site/Page";
import { t } from "../text/t";
import { CardForm } from "../ui/CardForm";
import type { ReadField } from "../ui/forms";
import { useLoaded } from "../ui/hooks";
import { useCodeIfAsked } from "./CodeField";

type Link = Schemas["LinkPurpose"];

function wordsFor(link: Link): [title: string, about: string, button: string] {
  const [purpose, name] = [link.purpose, link.name ?? ""];
  const words: Record<Link["purpose"], [string, string, string]> = {
    admin: [t("link.admin.title"), t("link.admin.intro"), t("link.admin.submit")],
    invitation: [t("link.invitation.title"), t("link.invitation.intro"), t("signUp.submit")],
    sign_in: [t("link.signIn.title", { name }), t("link.signIn.intro"), t("common.signIn")],
    reset: [t("link.reset.title", { name }), t("link.reset.intro"), t("link.reset.submit")],
  };
  return words[purpose];
}

function Redeem({ token }: { token: string }): JSX.Element {
  const { route } = useLocation();
  const code = useCodeIfAsked();
  const { value: link, error } = useLoaded(
    () => http.POST("/links/inspect", { body: { token } }),
    [],
  );
  if (!link && error) return <ErrorPage title={t("link.broken")} why={error} />;
  if (!link) return <Loading what={t("link.loading")} />;
  const { purpose } = link;
  const [title, about, button] = wordsFor(link);

  async function submit(field: ReadField): Promise<void> {
    const given = (name: string): string | undefined => field(name) || undefined;
    const body = { token, name: given("name"), password: given("password"), code: given("code") };
    if (await code.succeeds(redeemLink(body))) route(purpose === "admin" ? "/admin" : "/", true);
  }

  return (
    <Page title={title} width="narrow">
      <GuestWarning />
      <CardForm button={button} onSubmit={submit}>
        <p>{about}</p>
        {link.name === null && <NameField />}
        <NewPasswordField
          label={purpose === "sign_in" ? t("link.optionalPassword") : t("account.password")}
          required={purpose !== "sign_in"}
        />
        {code.field}
      </CardForm>
    </Page>
  );
}

/** /link#TOKEN. Opening it uses nothing up, since mail scanners and chat previews open links too. */
export function LinkPage(): JSX.Element {
  const [token, setToken] = useState(location.hash.slice(1));
  useEffect(() => {
    const follow = (): void => setToken(location.hash.slice(1));
    addEventListener("hashchange", follow);
    return () => removeEventListener("hashchange", follow);
  }, []);
  return <Redeem key={token} token={token} />;
}
