import type { ComponentChildren, JSX } from "preact";
import { useLocation } from "preact-iso";
import { Page } from "../ui/Page";
import { site } from "./site";

/** Leads back to this page afterwards. */
export function SignInLink(props: { class?: string; children: ComponentChildren }): JSX.Element {
  const { url } = useLocation();
  return <a {...props} href={`/sign-in?next=${encodeURIComponent(url)}`} />;
}

/** Why a visitor cannot just sign up; empty if it can. */
export function admission(): string {
  return {
    open: "",
    invitation: "This server takes new players by invitation. Ask its admin for a link.",
    closed: "This server takes no new players.",
  }[site.value?.sign_up ?? "open"];
}

export function MembersOnly({ title }: { title: string }): JSX.Element {
  return (
    <Page title={title} width="narrow">
      <p>You need to be signed in for this. {admission()}</p>
      <p>
        <SignInLink class="button primary">Sign in</SignInLink>
      </p>
    </Page>
  );
}
