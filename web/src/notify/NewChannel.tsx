import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { http } from "../api/http";
import type { Schemas } from "../api/types";
import { toast } from "../base/toast";
import { me } from "../session/session";
import { PasswordField } from "../site/accountFields";
import { turnPushOn, whyNoPush } from "../site/push";
import { t } from "../text/t";
import { CopyField } from "../ui/CopyField";
import { Choice, Failure, Field, Form } from "../ui/forms";
import { useAction } from "../ui/hooks";
import { typeWords } from "./ChannelCard";

type Type = Schemas["NewChannel"]["type"];

interface Props {
  server: Schemas["Notifications"];
  hasPush: boolean;
  onAdded(): void;
}

const types = (["push", "email", "discord", "slack", "webhook"] as const).map(
  (type) => [type, typeWords[type]] as const,
);

const hints = {
  email: t("channels.add.emailHint"),
  discord: t("channels.add.discordHint"),
  slack: t("channels.add.slackHint"),
  webhook: t("channels.add.webhookHint"),
};

function NewPush({ server, hasPush, onAdded }: Props): JSX.Element {
  const action = useAction();
  const why = whyNoPush();
  if (why) return <p class="notice warn">{why}</p>;
  if (hasPush) return <p class="notice good">{t("channels.add.pushIsOn")}</p>;
  return (
    <>
      <p class="muted">{t("channels.add.pushHint")}</p>
      <Failure error={action.error} />
      <div class="row">
        <button
          type="button"
          class="primary"
          disabled={action.busy}
          onClick={() => action.run(() => turnPushOn(server.push_key).then(onAdded))}
        >
          {t("channels.add.turnPushOn")}
        </button>
      </div>
    </>
  );
}

function NewAddress({ type, onAdded }: { type: keyof typeof hints; onAdded(): void }): JSX.Element {
  const action = useAction();
  const [secret, setSecret] = useState<string>();
  const [added, setAdded] = useState(0);
  const isMail = type === "email";
  const member = isMail ? "email" : "url";
  const needsPassword = isMail && me.value?.kind === "person";

  async function add(field: (name: string) => string): Promise<void> {
    const body = {
      type,
      [member]: field(member).trim(),
      password: needsPassword ? field("password") : undefined,
    };
    const channel = await http.POST("/me/channels", { body });
    setSecret(channel.secret);
    setAdded(added + 1); // A new form is empty.
    toast(t("channels.add.done", { label: channel.label }));
    onAdded();
  }

  return (
    <Form key={added} onSubmit={(field) => action.run(() => add(field))}>
      <Field
        label={isMail ? t("common.email") : t("channels.add.url")}
        name={member}
        type={member}
        autocomplete={isMail ? "email" : "off"}
        hint={hints[type]}
        required
      />
      {needsPassword && <PasswordField label={t("channels.add.password")} />}
      <Failure error={action.error} />
      {secret && (
        <div class="notice">
          <CopyField
            key={secret}
            label={t("channels.add.secret")}
            text={secret}
            action={t("common.copy")}
          />
        </div>
      )}
      <div class="row">
        <button type="submit" class="primary" disabled={action.busy}>
          {isMail ? t("channels.add.submitEmail") : t("channels.add.submitWebhook")}
        </button>
      </div>
    </Form>
  );
}

function Fields({ type, ...props }: Props & { type: Type }): JSX.Element {
  if (type === "push") return <NewPush {...props} />;
  if (type === "email" && !props.server.email) {
    return <p class="notice warn">{t("channels.add.noMail")}</p>;
  }
  return <NewAddress key={type} type={type} onAdded={props.onAdded} />;
}

export function NewChannel(props: Props): JSX.Element {
  const [type, setType] = useState<Type>("push");
  return (
    <section class="card stack new-channel">
      <h2>{t("channels.add.title")}</h2>
      <Choice<Type>
        label={t("channels.add.type")}
        options={types}
        value={type}
        onChange={setType}
      />
      <Fields type={type} {...props} />
    </section>
  );
}
