import type { ComponentChildren, JSX } from "preact";
import { useLocation } from "preact-iso";
import { site } from "../session/site";
import { joinSentences } from "../text/format";
import { t } from "../text/t";
import { Page } from "./Page";

/** Leads back to this page afterwards. */
export function SignInLink(props: { class?: string; children: ComponentChildren }): JSX.Element {
  const { url } = useLocation();
  return <a {...props} href={`/sign-in?next=${encodeURIComponent(url)}`} />;
}

/** Why a visitor cannot just sign up; empty if it can. */
export function signUpRestriction(): string {
  return {
    open: "",
    invitation: t("signUp.byInvitation"),
    closed: t("signUp.closed"),
  }[site.value?.sign_up ?? "open"];
}

export function MembersOnly({ title }: { title: string }): JSX.Element {
  return (
    <Page title={title} width="narrow">
      <p>{joinSentences([t("signIn.needed"), signUpRestriction()])}</p>
      <p>
        <SignInLink class="button primary">{t("common.signIn")}</SignInLink>
      </p>
    </Page>
  );
}
