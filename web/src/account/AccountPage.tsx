import type { JSX } from "preact";
import { useLocation } from "preact-iso";
import { NotificationSettings } from "../notify/NotificationSettings";
import { IgnoredList } from "../talk/IgnoredList";
import { ask } from "../ui/Dialog";
import { Failure, Form } from "../ui/forms";
import { useAction } from "../ui/hooks";
import { Page } from "../ui/Page";
import { type Section, Sections } from "../ui/Sections";
import { toast } from "../ui/toasts";
import { Absence } from "./Absence";
import { BotAccounts } from "./BotAccounts";
import { NameField, NewPasswordField } from "./fields";
import { MembersOnly } from "./MembersOnly";
import { OwnData } from "./OwnData";
import { Security } from "./Security";
import { SettingsForm } from "./SettingsForm";
import { changeGuest, me, signOut } from "./session";

function GuestForm({ name }: { name: string }): JSX.Element {
  const action = useAction();

  async function save(newName: string, password: string): Promise<void> {
    if (!password && newName.trim() === name) return toast("There is no change to save.");
    await changeGuest({ name: newName, password: password || undefined });
    toast(password ? "Your account is made, with all your games." : "Your name is changed.");
  }

  return (
    <Form
      class="card stack"
      onSubmit={(field) => action.run(() => save(field("name"), field("password")))}
    >
      <h2>Keep your games</h2>
      <p class="muted">
        You are a guest, known only to this browser. Set a password to sign in anywhere.
      </p>
      <div class="columns">
        <NameField initial={name} />
        <NewPasswordField required={false} />
      </div>
      <Failure error={action.error} />
      <div class="row">
        <button type="submit" class="primary" disabled={action.busy}>
          Save
        </button>
      </div>
    </Form>
  );
}

function General(): JSX.Element {
  return (
    <>
      {me.value?.kind === "guest" && <GuestForm name={me.value.name} />}
      <Absence />
      <section class="card stack">
        <h2>The board</h2>
        <SettingsForm />
      </section>
    </>
  );
}

const sections: Section[] = [
  ["/account", "Settings", General],
  ["/account/notifications", "Notifications", NotificationSettings],
  ["/account/ignored", "Muted and blocked", IgnoredList],
  ["/account/security", "Security", Security],
  ["/account/bots", "Bot accounts", BotAccounts],
  ["/account/data", "Your data", OwnData],
];

export function AccountPage(): JSX.Element {
  const { route } = useLocation();
  const action = useAction();
  const user = me.value;
  if (!user) return <MembersOnly title="Your account" />;

  async function leave(): Promise<void> {
    const loss = "A guest has no password, so you could never return to your games.";
    if (user?.kind === "guest" && !(await ask("Sign out for good?", [loss], ["Sign out"]))) return;
    await signOut();
    route("/");
  }

  const beside = (
    <>
      <a class="button" href={`/players/${user.id}`}>
        My profile
      </a>
      <button type="button" onClick={() => action.run(leave)}>
        Sign out
      </button>
    </>
  );
  return (
    <Page title={user.name} width="roomy" beside={beside}>
      <Failure error={action.error} />
      <Sections
        label="Your account"
        of={sections.filter(([, , body]) => body !== BotAccounts || user.kind === "person")}
      />
    </Page>
  );
}
