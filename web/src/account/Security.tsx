import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { http } from "../api/http";
import { deviceOf } from "../base/device";
import { dateOf } from "../base/times";
import { toast } from "../base/toast";
import { me } from "../session/session";
import { NewPasswordField, PasswordField } from "../site/accountFields";
import { t } from "../text/t";
import { Failure, Form } from "../ui/forms";
import { useAction, usePaged } from "../ui/hooks";
import { List } from "../ui/List";
import { SecondFactor } from "./SecondFactor";

function ChangePassword({ onChanged }: { onChanged(): void }): JSX.Element {
  const action = useAction();

  async function save(current: string, password: string): Promise<void> {
    await http.PUT("/me/password", { body: { current, password } });
    toast(t("security.passwordChanged"));
    onChanged();
  }

  return (
    <Form
      class="card stack"
      onSubmit={(field) => action.run(() => save(field("current"), field("password")))}
    >
      <h2>{t("account.password")}</h2>
      <div class="columns">
        <PasswordField label={t("security.currentPassword")} name="current" />
        <NewPasswordField label={t("security.newPassword")} />
      </div>
      <Failure error={action.error} />
      <div class="row">
        <button type="submit" disabled={action.busy}>
          {t("security.changePassword")}
        </button>
      </div>
    </Form>
  );
}

export function Security(): JSX.Element {
  const action = useAction();
  const [changes, setChanges] = useState(0);
  const signIns = usePaged(async () => {
    const { sign_ins } = await http.GET("/me/sign-ins");
    return [sign_ins, null];
  }, [changes]);

  async function end(id: string): Promise<void> {
    await http.DELETE("/me/sign-ins/{id}", { params: { path: { id } } });
    signIns.reload();
  }

  return (
    <>
      {me.value?.kind === "person" && (
        <ChangePassword key={changes} onChanged={() => setChanges(changes + 1)} />
      )}
      {me.value?.kind === "person" && <SecondFactor onChanged={signIns.reload} />}
      <section class="card stack" aria-labelledby="sign-ins">
        <h2 id="sign-ins">{t("security.signIns")}</h2>
        <List
          of={signIns}
          empty={t("security.noSignIns")}
          row={({ id, agent, address, created_at, current }) => (
            <li key={id}>
              <p class="grow">
                <strong>
                  {deviceOf(agent) || agent.slice(0, 40) || t("security.unknownDevice")}
                </strong>
                <br />
                <small>{t("security.signInFrom", { address, date: dateOf(created_at) })}</small>
              </p>
              {current ? (
                <span class="badge good">{t("security.thisBrowser")}</span>
              ) : (
                <button type="button" onClick={() => action.run(() => end(id))}>
                  {t("security.end")}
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
