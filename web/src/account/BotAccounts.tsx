import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { create, request } from "../api/http";
import type { Schemas, User } from "../api/types";
import { CopyField } from "../ui/CopyField";
import { ask } from "../ui/Dialog";
import { Failure, Field, Form } from "../ui/forms";
import { useAction, useLoaded } from "../ui/hooks";

export function BotAccounts(): JSX.Element {
  const action = useAction();
  const [issued, setIssued] = useState<Schemas["SignedIn"]>();
  const list = useLoaded(() => request<Schemas["BotList"]>("GET", "/me/bots"), [issued]);

  async function add(name: string): Promise<void> {
    setIssued(await create<Schemas["SignedIn"]>("/users", { name, bot: true }));
  }

  async function renew(bot: User): Promise<void> {
    const why = `The token that ${bot.name} has now will stop working.`;
    if (!(await ask("Replace the token?", [why], ["Replace it"]))) return;
    setIssued(await request<Schemas["SignedIn"]>("POST", `/me/bots/${bot.id}/token`));
  }

  return (
    <section class="card stack">
      <h2>Bot accounts</h2>
      <p class="muted">A program of yours plays through the API with a bot account's token.</p>
      {list.value?.bots.map((bot) => (
        <div key={bot.id} class="row">
          <strong class="grow">{bot.name}</strong>
          <button type="button" onClick={() => action.run(() => renew(bot))}>
            New token
          </button>
        </div>
      ))}
      {issued && (
        <div class="notice">
          <CopyField
            key={issued.token}
            label={`The token of ${issued.user.name}. It is shown only this once.`}
            text={issued.token}
            action="Copy"
          />
        </div>
      )}
      <Form class="row bottom" onSubmit={(field) => action.run(() => add(field("name")))}>
        <Field label="Name of a new bot" name="name" required maxLength={24} />
        <button type="submit" disabled={action.busy}>
          Make bot account
        </button>
      </Form>
      <Failure error={action.error ?? list.error} />
    </section>
  );
}
