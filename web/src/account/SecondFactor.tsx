import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import { http } from "../api/http";
import type { Schemas } from "../api/types";
import { download } from "../base/download";
import { dateOf } from "../base/times";
import { toast } from "../base/toast";
import { me } from "../session/session";
import { PasswordField } from "../site/accountFields";
import { joinSentences } from "../text/format";
import { t } from "../text/t";
import { CopyField } from "../ui/CopyField";
import { Dialog } from "../ui/Dialog";
import { Failure, Form, type ReadField } from "../ui/forms";
import { useAction, useLoaded } from "../ui/hooks";
import { CodeField } from "./CodeField";
import "./account.css";

type Step =
  | { name: "begin" | "renew" | "remove" }
  | { name: "scan"; offer: Schemas["SecondFactorOffer"] }
  | { name: "keep"; codes: string[] };

function QrCode({ rows }: { rows: string[] }): JSX.Element {
  const margin = 4;
  const side = rows.length + 2 * margin;
  const squares = rows.flatMap((row, y) =>
    [...row].flatMap((dark, x) => (dark === "1" ? `M${x + margin} ${y + margin}h1v1h-1z` : [])),
  );
  return (
    <svg
      class="qr-code"
      viewBox={`0 0 ${side} ${side}`}
      role="img"
      aria-label={t("secondFactor.qrCode")}
    >
      <path d={squares.join("")} shape-rendering="crispEdges" />
    </svg>
  );
}

function StepForm(props: {
  button: string;
  onSubmit(field: ReadField): Promise<void>;
  children: ComponentChildren;
}): JSX.Element {
  const action = useAction();
  return (
    <Form onSubmit={(field) => action.run(() => props.onSubmit(field))}>
      {props.children}
      <Failure error={action.error} />
      <div class="row end">
        <button type="submit" class="primary" disabled={action.busy}>
          {props.button}
        </button>
      </div>
    </Form>
  );
}

function RecoveryCodes({ codes, onDone }: { codes: string[]; onDone(): void }): JSX.Element {
  return (
    <div class="stack">
      <p>{t("secondFactor.keepCodes")}</p>
      <ul class="recovery-codes" aria-label={t("secondFactor.recoveryCodes")}>
        {codes.map((code) => (
          <li key={code}>
            <code>{code}</code>
          </li>
        ))}
      </ul>
      <div class="row end">
        <button
          type="button"
          onClick={() => download("hexmarch-recovery-codes.txt", `${codes.join("\n")}\n`)}
        >
          {t("secondFactor.download")}
        </button>
        <button type="button" class="primary" onClick={onDone}>
          {t("secondFactor.kept")}
        </button>
      </div>
    </div>
  );
}

function StepBody({ step, go }: { step: Step; go(next?: Step): void }): JSX.Element {
  async function begin(field: ReadField): Promise<void> {
    const offer = await http.POST("/me/second-factor", { body: { password: field("password") } });
    go({ name: "scan", offer });
  }
  async function confirm(field: ReadField): Promise<void> {
    const { recovery_codes } = await http.PUT("/me/second-factor", {
      body: { code: field("code") },
    });
    go({ name: "keep", codes: recovery_codes });
  }
  async function renewOrRemove(field: ReadField): Promise<void> {
    const body = { password: field("password"), code: field("code") };
    if (step.name === "renew") {
      const { recovery_codes } = await http.POST("/me/second-factor/recovery-codes", { body });
      return go({ name: "keep", codes: recovery_codes });
    }
    await http.DELETE("/me/second-factor", { body });
    toast(t("secondFactor.removed"));
    go();
  }

  if (step.name === "keep") return <RecoveryCodes codes={step.codes} onDone={() => go()} />;
  if (step.name === "begin") {
    return (
      <StepForm button={t("secondFactor.next")} onSubmit={begin}>
        <PasswordField />
      </StepForm>
    );
  }
  if (step.name === "scan") {
    return (
      <StepForm button={t("secondFactor.turnOn")} onSubmit={confirm}>
        <p>{t("secondFactor.scan")}</p>
        <QrCode rows={step.offer.qr_code} />
        <CopyField
          label={t("secondFactor.key")}
          text={step.offer.secret}
          action={t("secondFactor.copy")}
        />
        <CodeField hint={t("secondFactor.firstCodeHint")} />
      </StepForm>
    );
  }
  return (
    <StepForm
      button={step.name === "renew" ? t("secondFactor.renew") : t("secondFactor.remove")}
      onSubmit={renewOrRemove}
    >
      <PasswordField />
      <CodeField />
    </StepForm>
  );
}

/** For admins, and for one who added it as an admin and no longer is. */
export function SecondFactor({ onChanged }: { onChanged(): void }): JSX.Element | null {
  const [step, setStep] = useState<Step>();
  const { value: factor } = useLoaded(() => http.GET("/me/second-factor"), [step]);
  if (!factor || !(factor.added_at || me.value?.admin)) return null;
  function go(next?: Step): void {
    setStep(next);
    if (!next) onChanged();
  }
  return (
    <section class="card stack">
      <h2>{t("secondFactor.title")}</h2>
      <p>
        {factor.added_at
          ? joinSentences([
              t("secondFactor.since", { date: dateOf(factor.added_at) }),
              t("secondFactor.codesLeft", { count: factor.recovery_codes_left }),
            ])
          : t("secondFactor.intro")}
      </p>
      {factor.added_at ? (
        <div class="row">
          <button type="button" onClick={() => go({ name: "renew" })}>
            {t("secondFactor.renew")}
          </button>
          <button type="button" class="danger" onClick={() => go({ name: "remove" })}>
            {t("secondFactor.remove")}
          </button>
        </div>
      ) : (
        <div class="row">
          <button type="button" class="primary" onClick={() => go({ name: "begin" })}>
            {t("secondFactor.add")}
          </button>
        </div>
      )}
      {step && (
        <Dialog title={t("secondFactor.title")} onClose={() => go()}>
          <StepBody key={step.name} step={step} go={go} />
        </Dialog>
      )}
    </section>
  );
}
