import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { http } from "../api/http";
import type { Schemas } from "../api/types";
import { toast } from "../base/toast";
import { me } from "../session/session";
import { t } from "../text/t";
import { Dialog } from "../ui/Dialog";
import { Failure } from "../ui/forms";
import { useAction } from "../ui/hooks";
import { ReportForm } from "./PersonDialog";

/** Reports a clan, a tournament or a published map to the admins. */
export function ReportButton({
  subject,
  name,
}: {
  subject: Schemas["Subject"];
  name: string;
}): JSX.Element | null {
  const [isOpen, setOpen] = useState(false);
  const action = useAction();
  const send = (reason: string): Promise<void> =>
    action.run(async () => {
      await http.create("/reports", { body: { reason, subject } });
      setOpen(false);
      toast(t("person.reported"));
    });
  if (!me.value) return null;
  return (
    <>
      <button type="button" class="plain" onClick={() => setOpen(true)}>
        {t("person.report")}
      </button>
      {isOpen && (
        <Dialog title={t("person.reportTitle", { name })} onClose={() => setOpen(false)}>
          <fieldset disabled={action.busy}>
            <ReportForm hint={t("person.reportWithWords")} onSend={send} />
          </fieldset>
          <Failure error={action.error} />
        </Dialog>
      )}
    </>
  );
}
