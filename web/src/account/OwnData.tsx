import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { useLocation } from "preact-iso";
import { deleteAccount, me } from "../session/session";
import { PasswordField } from "../site/accountFields";
import { t } from "../text/t";
import { Dialog } from "../ui/Dialog";
import { Failure, Form } from "../ui/forms";
import { useAction } from "../ui/hooks";

function DeleteAccountDialog({ onClose }: { onClose(): void }): JSX.Element {
  const { route } = useLocation();
  const action = useAction();

  async function submit(password: string): Promise<void> {
    await deleteAccount({ password: password || undefined });
    route("/");
  }

  return (
    <Dialog title={t("ownData.deleteQuestion")} onClose={onClose}>
      <Form onSubmit={(field) => action.run(() => submit(field("password")))}>
        <p>{t("ownData.deleteWarning")}</p>
        {me.value?.kind === "person" && <PasswordField />}
        <Failure error={action.error} />
        <div class="row end">
          <button type="button" onClick={onClose}>
            {t("ownData.keep")}
          </button>
          <button type="submit" class="primary" disabled={action.busy}>
            {t("ownData.deleteButton")}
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
        <h2>{t("ownData.exportTitle")}</h2>
        <p>{t("ownData.exportIntro")}</p>
        <div class="row">
          <a class="button" href="/api/v1/me/export" download="hexmarch-account.json">
            {t("ownData.download")}
          </a>
        </div>
      </section>
      <section class="card stack">
        <h2>{t("ownData.deleteTitle")}</h2>
        <p>{t("ownData.deleteIntro")}</p>
        <div class="row">
          <button type="button" class="danger" onClick={() => setLeaving(true)}>
            {t("ownData.delete")}
          </button>
        </div>
      </section>
      {leaving && <DeleteAccountDialog onClose={() => setLeaving(false)} />}
    </>
  );
}
