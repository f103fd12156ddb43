import type { JSX } from "preact";
import { useId, useState } from "preact/hooks";
import { http } from "../api/http";
import type { Schemas } from "../api/types";
import { toast } from "../base/toast";
import { t } from "../text/t";
import { Dialog } from "../ui/Dialog";
import { Failure, Form } from "../ui/forms";
import { useAction } from "../ui/hooks";
import type { Message } from "./api";

interface Props {
  /** With no `user`, as in an anonymous game, the seat is what is muted or reported. */
  person: { name: string; user: string | null; seat?: number | null };
  game?: string;
  message?: Message;
  onReply?(): void;
  onClose(): void;
}

function PersonAction(props: { label: string; hint: string; onClick(): void }): JSX.Element {
  const id = useId();
  return (
    <div class="person-action">
      <button type="button" aria-describedby={id} onClick={props.onClick}>
        {props.label}
      </button>
      <small id={id}>{props.hint}</small>
    </div>
  );
}

export function ReportForm(props: { hint: string; onSend(reason: string): void }): JSX.Element {
  const id = useId();
  return (
    <Form onSubmit={(field) => props.onSend(field("reason"))}>
      <div class="field">
        <label for={id}>{t("person.reportReason")}</label>
        <textarea id={id} name="reason" rows={3} maxLength={1000} required ref={focusOnce} />
        <small>{props.hint}</small>
      </div>
      <div class="row end">
        <button type="submit" class="primary">
          {t("person.sendReport")}
        </button>
      </div>
    </Form>
  );
}

function focusOnce(element: HTMLElement | null): void {
  element?.focus();
}

/** What one can do about somebody, or about a message of theirs. */
export function PersonDialog({ person, game, message, onReply, onClose }: Props): JSX.Element {
  const action = useAction();
  const [reporting, setReporting] = useState(false);
  const { name, user, seat } = person;
  const bySeat = { game, seat: seat ?? undefined };

  function finish(work: () => Promise<unknown>, outcome: string): Promise<void> {
    return action.run(async () => {
      await work();
      onClose();
      toast(outcome);
    });
  }

  function ignore(block: boolean): Promise<void> {
    const body: Schemas["NewIgnored"] = user ? { user, block } : bySeat;
    const outcome = t("person.ignored", { name, block });
    return finish(() => http.POST("/me/ignored", { body }), outcome);
  }

  function report(reason: string): Promise<void> {
    const who = game && seat ? bySeat : { user: user ?? undefined };
    const body = { reason, ...(message ? { message: message.id } : who) };
    return finish(() => http.create("/reports", { body }), t("person.reported"));
  }

  const people = message && message.audience !== "team" ? [message, ...message.addressees] : [];
  const leaver = people.find(({ left }) => left);
  const muteHint = user ? t("person.muteHint") : t("person.muteSeatHint");
  return (
    <Dialog title={reporting ? t("person.reportTitle", { name }) : name} onClose={onClose}>
      {message && (
        <blockquote class="quoted" dir="auto">
          {message.signal?.code} {message.text}
        </blockquote>
      )}
      <fieldset class="stack tight" disabled={action.busy}>
        {reporting ? (
          <ReportForm
            hint={message ? t("person.reportWithMessage") : t("person.reportAlone")}
            onSend={report}
          />
        ) : (
          <>
            {onReply && leaver && <p class="muted">{t("person.hasLeft", { name: leaver.name })}</p>}
            {onReply && !leaver && (
              <PersonAction
                label={t("person.reply")}
                hint={message?.to ? t("person.replyToSame") : t("person.replyInPrivate")}
                onClick={() => {
                  onClose();
                  onReply();
                }}
              />
            )}
            <PersonAction label={t("person.mute")} hint={muteHint} onClick={() => ignore(false)} />
            {user && (
              <PersonAction
                label={t("person.block")}
                hint={t("person.blockHint")}
                onClick={() => ignore(true)}
              />
            )}
            <PersonAction
              label={t("person.report")}
              hint={t("person.reportHint")}
              onClick={() => setReporting(true)}
            />
          </>
        )}
      </fieldset>
      <Failure error={action.error} />
    </Dialog>
  );
}
