import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { useLocation } from "preact-iso";
import { Dialog } from "../ui/Dialog";
import { Failure, Form } from "../ui/forms";
import { useAction } from "../ui/hooks";
import { PasswordField } from "./fields";
import { deleteAccount, me } from "./session";

function Farewell({ onClose }: { onClose(): void }): JSX.Element {
  const { route } = useLocation();
  const action = useAction();

  async function submit(password: string): Promise<void> {
    await deleteAccount({ password: password || undefined });
    route("/");
  }

  return (
    <Dialog title="Delete your account for good?" onClose={onClose}>
      <Form onSubmit={(field) => action.run(() => submit(field("password")))}>
        <p>This cannot be undone. Your bot accounts go with it.</p>
        {me.value?.kind === "person" && <PasswordField />}
        <Failure error={action.error} />
        <div class="row end">
          <button type="button" onClick={onClose}>
            Keep it
          </button>
          <button type="submit" class="primary" disabled={action.busy}>
            Delete it
          </button>
        </div>
      </Form>
    </Dialog>
  );
}

export function OwnData(): JSX.Element {
  const [leaving, setLeaving] = useState(false);
  return (
    <>
      <section class="card stack">
        <h2>Export</h2>
        <p>All that this server keeps about you, in one JSON file.</p>
        <div class="row">
          <a class="button" href="/api/v1/me/export" download="hexmarch-account.json">
            Download my data
          </a>
        </div>
      </section>
      <section class="card stack">
        <h2>Delete the account</h2>
        <p>Other players' games stay whole: a bot stands in for you, and your name leaves them.</p>
        <div class="row">
          <button type="button" class="danger" onClick={() => setLeaving(true)}>
            Delete my account
          </button>
        </div>
      </section>
      {leaving && <Farewell onClose={() => setLeaving(false)} />}
    </>
  );
}
