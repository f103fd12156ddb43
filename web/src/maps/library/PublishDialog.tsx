import type { JSX } from "preact";
import { useLocation } from "preact-iso";
import { http } from "../../api/http";
import { t } from "../../text/t";
import { Dialog } from "../../ui/Dialog";
import { Failure, Form, TextArea } from "../../ui/forms";
import { useAction } from "../../ui/hooks";
import type { OwnMap } from "../api";
import { libraryPageOf } from "./Credits";

export function PublishDialog({ own, onClose }: { own: OwnMap; onClose(): void }): JSX.Element {
  const { route } = useLocation();
  const action = useAction();

  async function publish(about: string): Promise<void> {
    const { id } = await http.create("/library", { body: { map: own.id, about } });
    route(libraryPageOf(id));
  }

  return (
    <Dialog title={t("library.publishNamed", own)} onClose={onClose}>
      <Form onSubmit={(field) => action.run(() => publish(field("about")))}>
        <p>{t("library.publishWarning")}</p>
        <TextArea label={t("common.about")} name="about" rows={3} maxLength={1000} />
        <Failure error={action.error} />
        <div class="row end">
          <button type="submit" class="primary" disabled={action.busy}>
            {t("library.publish")}
          </button>
        </div>
      </Form>
    </Dialog>
  );
}
