import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { site } from "../account/site";
import { create, request } from "../api/http";
import type { Schemas } from "../api/types";
import { CopyField } from "../ui/CopyField";
import { Choice, Failure, Form, NumberField, TextArea } from "../ui/forms";
import { useAction } from "../ui/hooks";
import { linesOf } from "./lines";

const ways = [
  ["open", "Anyone"],
  ["invitation", "By invitation"],
  ["closed", "Nobody"],
] as const;

function SignUp({ way }: { way: Schemas["SignUp"] }): JSX.Element {
  const action = useAction();
  const change = (sign_up: Schemas["SignUp"]): Promise<void> =>
    action.run(async () => {
      site.value = await request("PATCH", "/site", { body: { sign_up } });
    });
  return (
    <section class="card stack">
      <h2>Sign-up</h2>
      <Choice
        label="Who may make an account, or play as a guest"
        options={ways}
        value={way}
        onChange={change}
      />
      <Failure error={action.error} />
    </section>
  );
}

function Invitations(): JSX.Element {
  const action = useAction();
  const [count, setCount] = useState(1);
  const [links, setLinks] = useState<string[]>();

  async function invite(): Promise<void> {
    const body = { count };
    setLinks((await request<Schemas["Invitations"]>("POST", "/admin/invitations", { body })).links);
  }

  return (
    <section class="card stack">
      <h2>Invitations</h2>
      <p class="muted">
        Each link lets one person sign up under a name of their own, within a week.
      </p>
      <Form class="row bottom" onSubmit={() => action.run(invite)}>
        <NumberField label="How many" min={1} max={500} value={count} onChange={setCount} />
        <button type="submit" disabled={action.busy}>
          Make invitations
        </button>
      </Form>
      <Failure error={action.error} />
      {links && (
        <CopyField key={links[0]} label="Invitation links" text={links.join("\n")} action="Copy" />
      )}
    </section>
  );
}

function NewAccounts(): JSX.Element {
  const action = useAction();
  const [made, setMade] = useState<string>();

  async function make(names: string[]): Promise<void> {
    const { users } = await create<Schemas["MadeAccounts"]>("/admin/users", { names });
    setMade(users.map(({ user, link }) => `${user.name}\t${link}`).join("\n"));
  }

  return (
    <section class="card stack">
      <h2>Make accounts</h2>
      <p class="muted">
        Each gets a link that signs its player in once, within a week. This works even while sign-up
        is closed.
      </p>
      <Form key={made} onSubmit={(field) => action.run(() => make(linesOf(field("names"))))}>
        <TextArea label="Names, one to a line" name="names" rows={4} required />
        <Failure error={action.error} />
        <div class="row">
          <button type="submit" disabled={action.busy}>
            Make accounts
          </button>
        </div>
      </Form>
      {made && <CopyField label="Sign-in links, shown only this once" text={made} action="Copy" />}
    </section>
  );
}

export function Newcomers(): JSX.Element {
  return (
    <>
      {site.value && <SignUp way={site.value.sign_up} />}
      {site.value?.sign_up !== "closed" && <Invitations />}
      <NewAccounts />
    </>
  );
}
