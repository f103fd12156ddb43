import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { http } from "../api/http";
import type { Schemas, User } from "../api/types";
import { ask } from "../base/question";
import { t } from "../text/t";
import { CopyField } from "../ui/CopyField";
import { Failure, Field, Form } from "../ui/forms";
import { useAction, useLoaded } from "../ui/hooks";

export function BotAccounts(): JSX.Element {
  const action = useAction();
  const [issued, setIssued] = useState<Schemas["SignedIn"]>();
  const list = useLoaded(() => http.GET("/me/bots"), [issued]);

  async function add(name: string): Promise<void> {
    setIssued(await http.create("/users", { body: { name, bot: true } }));
  }

  async function renew(bot: User): Promise<void> {
    const why = t("botAccounts.renewWarning", { name: bot.name });
    if (!(await ask(t("botAccounts.renewQuestion"), [why], [t("botAccounts.renewButton")]))) return;
    setIssued(await http.POST("/me/bots/{id}/token", { params: { path: { id: bot.id } } }));
  }

  return (
    <section class="card stack">
      <h2>{t("botAccounts.title")}</h2>
      <p class="muted">{t("botAccounts.intro")}</p>
      {list.value?.bots.map((bot) => (
        <div key={bot.id} class="row">
          <strong class="grow">{bot.name}</strong>
          <button type="button" onClick={() => action.run(() => renew(bot))}>
            {t("botAccounts.renew")}
          </button>
        </div>
      ))}
      {issued && (
        <div class="notice">
          <CopyField
            key={issued.token}
            label={t("botAccounts.token", { name: issued.user.name })}
            text={issued.token}
            action={t("common.copy")}
          />
        </div>
      )}
      <Form class="row bottom" onSubmit={(field) => action.run(() => add(field("name")))}>
        <Field label={t("botAccounts.name")} name="name" required maxLength={24} />
        <button type="submit" disabled={action.busy}>
          {t("botAccounts.submit")}
        </button>
      </Form>
      <Failure error={action.error ?? list.error} />
    </section>
  );
}
