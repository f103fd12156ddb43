import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { http } from "../api/http";
import type { Schemas } from "../api/types";
import { ask } from "../base/question";
import { me } from "../session/session";
import { t } from "../text/t";
import { CopyField } from "../ui/CopyField";
import { Dialog } from "../ui/Dialog";
import { Failure, Field } from "../ui/forms";
import { useAction, usePaged } from "../ui/hooks";
import { List } from "../ui/List";

type Account = Schemas["Account"];

const linkLabels = {
  sign_in: t("admin.accounts.signInLinkLabel"),
  reset: t("admin.accounts.resetLinkLabel"),
};

const banWarning = t("admin.accounts.banWarning");

interface Props {
  account: Account;
  onChange(account: Account): void;
  onClose(): void;
}

function ManageAccount({ account: { user, banned }, onChange, onClose }: Props): JSX.Element {
  const action = useAction();
  const [link, setLink] = useState<{ label: string; text: string }>();
  const params = { path: { id: user.id } };

  const makeLink = (purpose: Schemas["NewLink"]["purpose"]): Promise<void> =>
    action.run(async () => {
      const made = await http.POST("/admin/users/{id}/link", { params, body: { purpose } });
      setLink({ label: linkLabels[purpose], text: made.link });
    });

  const change = (body: Schemas["AccountChange"], words: string, warning?: string): JSX.Element => {
    const work = async (): Promise<void> => {
      if (
        warning &&
        !(await ask(
          t("admin.accounts.confirm", { action: words, name: user.name }),
          [warning],
          [words],
        ))
      )
        return;
      onChange(await http.PATCH("/admin/users/{id}", { params, body }));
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
            {t("admin.accounts.signInLink")}
          </button>
          <button type="button" onClick={() => makeLink("reset")}>
            {t("admin.accounts.resetLink")}
          </button>
        </div>
      )}
      {link && <CopyField key={link.text} {...link} />}
      {user.id !== me.value?.id && (
        <div class="row">
          {banned
            ? change({ banned: false }, t("admin.accounts.unban"))
            : change({ banned: true }, t("admin.accounts.ban"), banWarning)}
          {user.admin
            ? change({ admin: false }, t("admin.accounts.demote"))
            : change(
                { admin: true },
                t("admin.accounts.promote"),
                t("admin.accounts.promoteWarning"),
              )}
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
      const query = { name: name.trim() ? name : undefined, limit: 25, ...cursor };
      const page = await http.GET("/admin/users", { params: { query } });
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
          {user.kind !== "person" && (
            <span class="badge quiet">{t("admin.accounts.kind", { kind: user.kind })}</span>
          )}
          {user.admin && <span class="badge">{t("admin.accounts.isAdmin")}</span>}
          {banned && <span class="badge bad">{t("admin.accounts.isBanned")}</span>}
        </span>
        <button
          type="button"
          aria-label={t("common.manageNamed", { name: user.name })}
          onClick={() => setChosen(account)}
        >
          {t("common.manage")}
        </button>
      </li>
    );
  };

  return (
    <section class="card stack">
      <h2>{t("admin.accounts.title")}</h2>
      <Field
        label={t("common.findByName")}
        type="search"
        value={name}
        onInput={(event) => setName(event.currentTarget.value)}
      />
      <List of={accounts} empty={t("admin.accounts.noMatch")} row={row} />
      {chosen && (
        <ManageAccount account={chosen} onChange={setChosen} onClose={() => setChosen(undefined)} />
      )}
    </section>
  );
}
