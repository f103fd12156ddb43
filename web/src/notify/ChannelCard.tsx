import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { request } from "../api/http";
import type { Schemas } from "../api/types";
import { ask } from "../ui/Dialog";
import { Check, Failure } from "../ui/forms";
import { useAction } from "../ui/hooks";
import { localTime } from "../ui/times";
import { toast } from "../ui/toasts";
import { endSubscription, ownPushChannel } from "./push";

type Channel = Schemas["Channel"];
type Kind = Schemas["NoticeKind"];

const kindWords: Record<Kind, string> = {
  challenge: "I am challenged, or my challenge is answered",
  roll_call: "The roll is called",
  started: "A game starts",
  turn: "A new turn opens",
  deadline: "Time is short and I have no orders",
  attacked: "I am attacked",
  massing: "An enemy masses next to me",
  calamity: "A calamity strikes me",
  message: "I get a message",
  stand_in: "I gain or lose a seat, or get a stand-in",
  announcement: "An admin steps in",
  game_over: "A game ends",
};
const allKinds = Object.keys(kindWords) as Kind[];

export const typeWords: Record<Channel["type"], string> = {
  page: "In the page",
  push: "Push",
  email: "E-mail",
  webhook: "Webhook",
  discord: "Discord",
  slack: "Slack",
};

function Kinds({ channel, onChange }: Props): JSX.Element {
  const action = useAction();
  const [kinds, setKinds] = useState(channel.kinds);
  const saving = useRef({ queue: Promise.resolve(), count: 0 }).current;
  useEffect(() => {
    if (saving.count === 0) setKinds(channel.kinds);
  }, [channel]);

  function choose(kind: Kind, wanted: boolean): void {
    const changed = (before: Kind[]): Kind[] =>
      allKinds.filter((one) => (one === kind ? wanted : before.includes(one)));
    setKinds(changed(kinds));

    // The others may have changed since they were shown, as by a mail's link to unsubscribe.
    async function save(): Promise<void> {
      const { channels } = await request<Schemas["ChannelList"]>("GET", "/me/channels");
      const body = { kinds: changed(channels.find(({ id }) => id === channel.id)?.kinds ?? []) };
      await request("PATCH", `/me/channels/${channel.id}`, { body });
    }
    // One after another, so that the last choice is the one that stays.
    saving.count++;
    saving.queue = saving.queue.then(async () => {
      await action.run(save);
      if (--saving.count === 0) onChange();
    });
  }

  return (
    <details>
      <summary>
        Tell me when… <small>{`${kinds.length} of ${allKinds.length} chosen`}</small>
      </summary>
      <div class="notice-kinds">
        {allKinds.map((kind) => (
          <Check
            key={kind}
            label={kindWords[kind]}
            value={kinds.includes(kind)}
            onChange={(wanted) => choose(kind, wanted)}
          />
        ))}
      </div>
      <Failure error={action.error} />
    </details>
  );
}

function Standing({ channel }: { channel: Channel }): JSX.Element {
  const { state, last_error } = channel;
  return (
    <>
      {state === "unverified" && !last_error && (
        <p class="notice warn">Open the link that we are sending to this address.</p>
      )}
      {state === "active" && channel.kinds.length === 0 && (
        <p class="notice warn">No notices go here. Choose some below.</p>
      )}
      {last_error && (
        <p class="notice bad">
          <strong>Failed at {localTime(last_error.at)}.</strong> {last_error.text}
          {state === "gone" && " Nothing more is sent here."}
        </p>
      )}
    </>
  );
}

function aboutChannel({ id, type, label, last_sent_at }: Channel): string {
  if (type === "page") return "Under the bell";
  const own = id === ownPushChannel() ? " (this device)" : "";
  return `${label}${own}${last_sent_at ? ` · last sent ${localTime(last_sent_at)}` : ""}`;
}

interface Props {
  channel: Channel;
  onChange(): void;
}

export function ChannelCard({ channel, onChange }: Props): JSX.Element {
  const action = useAction();
  const { id, type, state, label } = channel;
  const path = `/me/channels/${id}`;

  async function test(): Promise<void> {
    const tested = await request<Channel>("POST", `${path}/test`, { patience: 30 });
    onChange();
    if (tested.last_error) toast(tested.last_error.text, true);
    else if (state === "unverified") toast("A new link is sent.");
    else if (type !== "page") toast("The test is sent.");
  }

  async function remove(): Promise<void> {
    const loss = type === "email" ? ", and it can no longer reset your password" : "";
    const lines = [`Nothing more will be sent to ${label}${loss}.`];
    if (state === "active" && !(await ask("Remove this channel?", lines, ["Remove it"]))) return;
    await request("DELETE", path);
    if (id === ownPushChannel()) await endSubscription();
    onChange();
  }

  return (
    <li class="channel" aria-label={type === "page" ? label : `${typeWords[type]}: ${label}`}>
      <div class="row">
        <div class="channel-name">
          <h3>
            {typeWords[type]}{" "}
            {state === "unverified" && <span class="badge warn">Not verified</span>}
            {state === "gone" && <span class="badge bad">Gone</span>}
          </h3>
          <small>{aboutChannel(channel)}</small>
        </div>
        <div class="row">
          {state !== "gone" && (
            <button type="button" disabled={action.busy} onClick={() => action.run(test)}>
              {state === "unverified" ? "Send a new link" : "Send a test"}
            </button>
          )}
          {type !== "page" && (
            <button type="button" class="danger" onClick={() => action.run(remove)}>
              Remove
            </button>
          )}
        </div>
      </div>
      <Standing channel={channel} />
      <Failure error={action.error} />
      {state !== "gone" && <Kinds channel={channel} onChange={onChange} />}
    </li>
  );
}
