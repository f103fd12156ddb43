import type { JSX } from "preact";
import { useId, useState } from "preact/hooks";
import { create, request } from "../api/http";
import type { Schemas } from "../api/types";
import { Dialog } from "../ui/Dialog";
import { Failure, Form } from "../ui/forms";
import { useAction } from "../ui/hooks";
import { toast } from "../ui/toasts";
import type { Message } from "./api";

interface Props {
  /** With no `user`, as in an anonymous game, the seat is what is muted or reported. */
  person: { name: string; user: string | null; seat?: number | null };
  game?: string;
  message?: Message;
  onReply?(): void;
  onClose(): void;
}

function Deed(props: { label: string; hint: string; onClick(): void }): JSX.Element {
  const id = useId();
  return (
    <div class="deed">
      <button type="button" aria-describedby={id} onClick={props.onClick}>
        {props.label}
      </button>
      <small id={id}>{props.hint}</small>
    </div>
  );
}

function ReportForm(props: { quotes: boolean; onSend(reason: string): void }): JSX.Element {
  const id = useId();
  return (
    <Form onSubmit={(field) => props.onSend(field("reason"))}>
      <div class="field">
        <label for={id}>What is wrong?</label>
        <textarea id={id} name="reason" rows={3} maxLength={1000} required ref={focusOnce} />
        <small>
          Only the admins see your report{props.quotes && ", and this message with it"}.
        </small>
      </div>
      <div class="row end">
        <button type="submit" class="primary">
          Send report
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
    const outcome = `${name} is ${block ? "blocked" : "muted"}. Your account page can undo that.`;
    return finish(() => request("POST", "/me/ignored", { body }), outcome);
  }

  function report(reason: string): Promise<void> {
    const who = game && seat ? bySeat : { user };
    const body = { reason, ...(message ? { message: message.id } : who) };
    return finish(() => create("/reports", body), "Your report has gone to the admins.");
  }

  const people = message && message.audience !== "team" ? [message, ...message.addressees] : [];
  const leaver = people.find(({ left }) => left);
  const muteHint = user ? "Hide what they say from you." : "Hide what this seat says in this game.";
  return (
    <Dialog title={reporting ? `Report ${name}` : name} onClose={onClose}>
      {message && (
        <blockquote class="quoted" dir="auto">
          {message.signal?.code} {message.text}
        </blockquote>
      )}
      <fieldset class="stack tight" disabled={action.busy}>
        {reporting ? (
          <ReportForm quotes={!!message} onSend={report} />
        ) : (
          <>
            {onReply && leaver && (
              <p class="muted">{leaver.name} has left the game, so there can be no reply.</p>
            )}
            {onReply && !leaver && (
              <Deed
                label="Reply"
                hint={message?.to ? "To the same players." : "In private."}
                onClick={() => {
                  onClose();
                  onReply();
                }}
              />
            )}
            <Deed label="Mute" hint={muteHint} onClick={() => ignore(false)} />
            {user && (
              <Deed
                label="Block"
                hint="Mute them, and keep them out of the games you create."
                onClick={() => ignore(true)}
              />
            )}
            <Deed label="Report" hint="Tell the admins." onClick={() => setReporting(true)} />
          </>
        )}
      </fieldset>
      <Failure error={action.error} />
    </Dialog>
  );
}
