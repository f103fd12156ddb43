import type { JSX } from "preact";
import { useLocation } from "preact-iso";
import { ask } from "../ui/Dialog";
import { Failure, Field, Form } from "../ui/forms";
import { useAction } from "../ui/hooks";
import { Page } from "../ui/Page";
import { toast } from "../ui/toasts";
import { BotAccounts } from "./BotAccounts";
import { SettingsForm } from "./SettingsForm";
import { changeGuest, me, signOut } from "./session";

function GuestForm({ name }: { name: string }): JSX.Element {
  const action = useAction();

  async function save(newName: string, password: string): Promise<void> {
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
        <Field label="Name" name="name" defaultValue={name} required autocomplete="username" />
        <Field
          label="Password"
          name="password"
          type="password"
          minLength={8}
          hint="At least 8 characters."
          autocomplete="new-password"
        />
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

export function AccountPage(): JSX.Element {
  const { route } = useLocation();
  const action = useAction();
  const user = me.value;

  async function leave(): Promise<void> {
    const loss = "A guest has no password, so you could never return to your games.";
    if (user?.kind === "guest" && !(await ask("Sign out for good?", [loss], ["Sign out"]))) return;
    await signOut();
    route("/");
  }

  return (
    <Page title={user?.name ?? "Settings"}>
      {user?.kind === "guest" && <GuestForm name={user.name} />}
      <section class="card stack">
        <h2>Settings</h2>
        <SettingsForm />
      </section>
      {user?.kind === "person" && <BotAccounts />}
      {user && (
        <div class="row">
          <button type="button" onClick={() => action.run(leave)}>
            Sign out
          </button>
        </div>
      )}
      <Failure error={action.error} />
    </Page>
  );
}
