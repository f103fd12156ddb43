import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { me } from "../account/session";
import { request } from "../api/http";
import type { Schemas } from "../api/types";
import { CopyField } from "../ui/CopyField";
import { ask, Dialog } from "../ui/Dialog";
import { Failure, Field } from "../ui/forms";
import { useAction, usePaged } from "../ui/hooks";
import { List } from "../ui/List";

type Account = Schemas["Account"];

const linkLabels = {
  sign_in: "It signs them in once, within a week",
  reset: "It sets a new password once, within an hour",
};

const banWarning =
  "The computer stands in for them and their bot accounts, and their saved orders are dropped. " +
  "Lifting the ban does not undo these: their sign-ins and their bots' tokens end, so a guest " +
  "needs a link from you; the open games that they created are cancelled; they lose their seats " +
  "in other open games; and a substitute may take a seat in a running one.";

interface Props {
  account: Account;
  onChange(account: Account): void;
  onClose(): void;
}

function ManageAccount({ account: { user, banned }, onChange, onClose }: Props): JSX.Element {
  const action = useAction();
  const [link, setLink] = useState<{ label: string; text: string }>();
  const path = `/admin/users/${user.id}`;

  const makeLink = (purpose: Schemas["NewLink"]["purpose"]): Promise<void> =>
    action.run(async () => {
      const made = await request<Schemas["Link"]>("POST", `${path}/link`, { body: { purpose } });
      setLink({ label: linkLabels[purpose], text: made.link });
    });

  const change = (body: Schemas["AccountChange"], words: string, warning?: string): JSX.Element => {
    const work = async (): Promise<void> => {
      if (warning && !(await ask(`${words}: ${user.name}?`, [warning], [words]))) return;
      onChange(await request<Account>("PATCH", path, { body }));
    };
    return (
      <button type="button" class={warning && "danger"} onClick={() => action.run(work)}>
        {words}
      </button>
    );
  };

  return (
    <Dialog title={user.name} onClose={onClose}>
      {user.kind !== "bot" && !banned && (
        <div class="row">
          <button type="button" onClick={() => makeLink("sign_in")}>
            Sign-in link
          </button>
          <button type="button" onClick={() => makeLink("reset")}>
            Password reset link
          </button>
        </div>
      )}
      {link && <CopyField key={link.text} {...link} />}
      {user.id !== me.value?.id && (
        <div class="row">
          {banned
            ? change({ banned: false }, "Lift the ban")
            : change({ banned: true }, "Ban", banWarning)}
          {user.admin
            ? change({ admin: false }, "Take admin away")
            : change({ admin: true }, "Make admin", "They will be able to do all that you can.")}
        </div>
      )}
      <Failure error={action.error} />
    </Dialog>
  );
}

export function Accounts(): JSX.Element {
  const [name, setName] = useState("");
  const [chosen, setChosen] = useState<Account>();
  const accounts = usePaged(
    async (cursor) => {
      const query = new URLSearchParams({ ...(name.trim() && { name }), limit: "25", ...cursor });
      const page = await request<Schemas["AccountList"]>("GET", `/admin/users?${query}`);
      return [page.users, page.next];
    },
    [name, chosen?.banned, chosen?.user.admin],
  );

  const row = (account: Account): JSX.Element => {
    const { user, banned } = account;
    return (
      <li key={user.id}>
        <span class="grow occupant">
          <a href={`/players/${user.id}`}>{user.name}</a>
          {user.kind !== "person" && <span class="badge quiet">{user.kind}</span>}
          {user.admin && <span class="badge">admin</span>}
          {banned && <span class="badge bad">banned</span>}
        </span>
        <button type="button" aria-label={`Manage ${user.name}`} onClick={() => setChosen(account)}>
          Manage
        </button>
      </li>
    );
  };

  return (
    <section class="card stack">
      <h2>Accounts</h2>
      <Field
        label="Find by name"
        type="search"
        value={name}
        onInput={(event) => setName(event.currentTarget.value)}
      />
      <List of={accounts} empty="No account has such a name." row={row} />
      {chosen && (
        <ManageAccount account={chosen} onChange={setChosen} onClose={() => setChosen(undefined)} />
      )}
    </section>
  );
}
