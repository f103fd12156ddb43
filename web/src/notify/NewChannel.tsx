import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { PasswordField } from "../account/fields";
import { me } from "../account/session";
import { request } from "../api/http";
import type { Schemas } from "../api/types";
import { CopyField } from "../ui/CopyField";
import { Choice, Failure, Field, Form } from "../ui/forms";
import { useAction } from "../ui/hooks";
import { toast } from "../ui/toasts";
import { typeWords } from "./ChannelCard";
import { turnPushOn, whyNoPush } from "./push";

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
  email: "You get a link to confirm it. It can then also reset your password.",
  discord: "In the channel's settings, choose Integrations, then Webhooks, and copy the URL.",
  slack: "Give a Slack app an incoming webhook for the channel, and copy its URL.",
  webhook: "A program of yours gets each notice as JSON, signed by Standard Webhooks.",
};

function NewPush({ server, hasPush, onAdded }: Props): JSX.Element {
  const action = useAction();
  const why = whyNoPush();
  if (why) return <p class="notice warn">{why}</p>;
  if (hasPush) return <p class="notice good">Push is on for this device.</p>;
  return (
    <>
      <p class="muted">Notices reach this device even when Hexmarch is closed.</p>
      <Failure error={action.error} />
      <div class="row">
        <button
          type="button"
          class="primary"
          disabled={action.busy}
          onClick={() => action.run(() => turnPushOn(server.push_key).then(onAdded))}
        >
          Turn on push for this device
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
    const channel = await request<Schemas["Channel"]>("POST", "/me/channels", { body });
    setSecret(channel.secret);
    setAdded(added + 1); // A new form is empty.
    toast(`${channel.label} is added.`);
    onAdded();
  }

  return (
    <Form key={added} onSubmit={(field) => action.run(() => add(field))}>
      <Field
        label={isMail ? "E-mail address" : "Webhook URL"}
        name={member}
        type={member}
        autocomplete={isMail ? "email" : "off"}
        hint={hints[type]}
        required
      />
      {needsPassword && <PasswordField label="Your password" />}
      <Failure error={action.error} />
      {secret && (
        <div class="notice">
          <CopyField key={secret} label="The secret that signs it" text={secret} action="Copy" />
        </div>
      )}
      <div class="row">
        <button type="submit" class="primary" disabled={action.busy}>
          {isMail ? "Add address" : "Add webhook"}
        </button>
      </div>
    </Form>
  );
}

function Fields({ type, ...props }: Props & { type: Type }): JSX.Element {
  if (type === "push") return <NewPush {...props} />;
  if (type === "email" && !props.server.email) {
    return <p class="notice warn">This server sends no mail. Whoever runs it can set that up.</p>;
  }
  return <NewAddress key={type} type={type} onAdded={props.onAdded} />;
}

export function NewChannel(props: Props): JSX.Element {
  const [type, setType] = useState<Type>("push");
  return (
    <section class="card stack new-channel">
      <h2>Add a channel</h2>
      <Choice<Type> label="Kind of channel" options={types} value={type} onChange={setType} />
      <Fields type={type} {...props} />
    </section>
  );
}
