import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { request } from "../api/http";
import type { Schemas } from "../api/types";
import { Failure, Form } from "../ui/forms";
import { useAction, usePaged } from "../ui/hooks";
import { List } from "../ui/List";
import { dateOf } from "../ui/times";
import { toast } from "../ui/toasts";
import { deviceOf } from "./device";
import { NewPasswordField, PasswordField } from "./fields";
import { me } from "./session";

function ChangePassword({ onChanged }: { onChanged(): void }): JSX.Element {
  const action = useAction();

  async function save(current: string, password: string): Promise<void> {
    await request("PUT", "/me/password", { body: { current, password } });
    toast("Your password is changed, and every other sign-in has ended.");
    onChanged();
  }

  return (
    <Form
      class="card stack"
      onSubmit={(field) => action.run(() => save(field("current"), field("password")))}
    >
      <h2>Password</h2>
      <div class="columns">
        <PasswordField label="Current password" name="current" />
        <NewPasswordField label="New password" />
      </div>
      <Failure error={action.error} />
      <div class="row">
        <button type="submit" disabled={action.busy}>
          Change password
        </button>
      </div>
    </Form>
  );
}

export function Security(): JSX.Element {
  const action = useAction();
  const [changes, setChanges] = useState(0);
  const signIns = usePaged(async () => {
    const { sign_ins } = await request<Schemas["SignInList"]>("GET", "/me/sign-ins");
    return [sign_ins, null];
  }, [changes]);

  async function end(id: string): Promise<void> {
    await request("DELETE", `/me/sign-ins/${id}`);
    signIns.reload();
  }

  return (
    <>
      {me.value?.kind === "person" && (
        <ChangePassword key={changes} onChanged={() => setChanges(changes + 1)} />
      )}
      <section class="card stack" aria-labelledby="sign-ins">
        <h2 id="sign-ins">Where you are signed in</h2>
        <List
          of={signIns}
          empty="Nowhere."
          row={({ id, agent, address, created_at, current }) => (
            <li key={id}>
              <p class="grow">
                <strong>{deviceOf(agent) || agent.slice(0, 40) || "A program"}</strong>
                <br />
                <small>
                  From {address}, since {dateOf(created_at)}
                </small>
              </p>
              {current ? (
                <span class="badge good">This browser</span>
              ) : (
                <button type="button" onClick={() => action.run(() => end(id))}>
                  End
                </button>
              )}
            </li>
          )}
        />
        <Failure error={action.error} />
      </section>
    </>
  );
}
