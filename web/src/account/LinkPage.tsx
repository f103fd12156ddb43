import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { useLocation } from "preact-iso";
import { request } from "../api/http";
import type { Schemas } from "../api/types";
import { CardForm } from "../ui/CardForm";
import { useLoaded } from "../ui/hooks";
import { DeadEnd, Loading, Page } from "../ui/Page";
import { GuestWarning, NameField, NewPasswordField } from "./fields";
import { redeemLink } from "./session";

type Link = Schemas["LinkPurpose"];

function wordsFor({ purpose, name }: Link): [title: string, about: string, button: string] {
  const words: Record<Link["purpose"], [string, string, string]> = {
    admin: [
      "Become the admin",
      "Choose a name and a password, or give those of an account that you have here.",
      "Make me admin",
    ],
    invitation: ["You are invited", "Choose a name and a password to join this server.", "Sign up"],
    sign_in: [
      `Welcome, ${name}`,
      "This link signs you in once. With a password, you can sign in again anywhere.",
      "Sign in",
    ],
    reset: [`A new password for ${name}`, "Every other sign-in will end.", "Set password"],
  };
  return words[purpose];
}

function Redeem({ token }: { token: string }): JSX.Element {
  const { route } = useLocation();
  const { value: link, error } = useLoaded(
    () => request<Link>("POST", "/links/inspect", { body: { token } }),
    [],
  );
  if (!link && error) return <DeadEnd title="This link does not work" why={error} />;
  if (!link) return <Loading what="Checking the link…" />;
  const { purpose } = link;
  const [title, about, button] = wordsFor(link);

  async function submit(name: string, password: string): Promise<void> {
    await redeemLink({ token, name: name || undefined, password: password || undefined });
    route(purpose === "admin" ? "/admin" : "/", true);
  }

  return (
    <Page title={title} width="narrow">
      <GuestWarning />
      <CardForm button={button} onSubmit={(field) => submit(field("name"), field("password"))}>
        <p>{about}</p>
        {link.name === null && <NameField />}
        <NewPasswordField
          label={purpose === "sign_in" ? "New password, if you want one" : "Password"}
          required={purpose !== "sign_in"}
        />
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
