import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { http } from "../api/http";
import type { Schemas } from "../api/types";
import { ask } from "../base/question";
import { localTime } from "../base/times";
import { toast } from "../base/toast";
import { endSubscription, ownPushChannel } from "../site/push";
import { joinSentences, joinWithDots } from "../text/format";
import { t } from "../text/t";
import { Check, Failure } from "../ui/forms";
import { useAction } from "../ui/hooks";

type Channel = Schemas["Channel"];
type Kind = Schemas["NoticeKind"];

const kindWords: Record<Kind, string> = {
  challenge: t("channels.kinds.challenge"),
  roll_call: t("channels.kinds.rollCall"),
  started: t("channels.kinds.started"),
  turn: t("channels.kinds.turn"),
  deadline: t("channels.kinds.deadline"),
  attacked: t("channels.kinds.attacked"),
  massing: t("channels.kinds.massing"),
  calamity: t("channels.kinds.calamity"),
  message: t("channels.kinds.message"),
  stand_in: t("channels.kinds.standIn"),
  announcement: t("channels.kinds.announcement"),
  game_over: t("channels.kinds.gameOver"),
  club: t("channels.kinds.club"),
};
const allKinds = Object.keys(kindWords) as Kind[];

export const typeWords: Record<Channel["type"], string> = {
  page: t("channels.type.page"),
  push: t("channels.type.push"),
  email: t("channels.type.email"),
  webhook: t("channels.type.webhook"),
  discord: t("channels.type.discord"),
  slack: t("channels.type.slack"),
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
      const { channels } = await http.GET("/me/channels");
      const body = { kinds: changed(channels.find(({ id }) => id === channel.id)?.kinds ?? []) };
      await http.PATCH("/me/channels/{id}", { params: { path: { id: channel.id } }, body });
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
        {t("channels.kinds.title")}{" "}
        <small>{t("channels.kinds.chosen", { count: kinds.length, total: allKinds.length })}</small>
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

function ChannelState({ channel }: { channel: Channel }): JSX.Element {
  const { state, last_error } = channel;
  return (
    <>
      {state === "unverified" && !last_error && (
        <p class="notice warn">{t("channels.unverifiedHint")}</p>
      )}
      {state === "active" && channel.kinds.length === 0 && (
        <p class="notice warn">{t("channels.noKinds")}</p>
      )}
      {last_error && (
        <p class="notice bad">
          <strong>{t("channels.failed", { time: localTime(last_error.at) })}</strong>{" "}
          {joinSentences([last_error.text, state === "gone" && t("channels.goneHint")])}
        </p>
      )}
    </>
  );
}

function aboutChannel({ id, type, label, last_sent_at }: Channel): string {
  if (type === "page") return t("channels.underBell");
  return joinWithDots([
    id === ownPushChannel() ? t("channels.thisDevice", { label }) : label,
    last_sent_at && t("channels.lastSent", { time: localTime(last_sent_at) }),
  ]);
}

interface Props {
  channel: Channel;
  onChange(): void;
}

export function ChannelCard({ channel, onChange }: Props): JSX.Element {
  const action = useAction();
  const { id, type, state, label } = channel;
  const params = { path: { id } };

  async function test(): Promise<void> {
    const tested = await http.POST("/me/channels/{id}/test", { params, timeoutSeconds: 30 });
    onChange();
    if (tested.last_error) toast(tested.last_error.text, true);
    else if (state === "unverified") toast(t("channels.linkSent"));
    else if (type !== "page") toast(t("channels.testSent"));
  }

  async function remove(): Promise<void> {
    const lines = [t("channels.remove.warning", { label, type })];
    if (
      state === "active" &&
      !(await ask(t("channels.remove.question"), lines, [t("channels.remove.button")]))
    )
      return;
    await http.DELETE("/me/channels/{id}", { params });
    if (id === ownPushChannel()) await endSubscription();
    onChange();
  }

  return (
    <li class="channel" aria-label={type === "page" ? label : `${typeWords[type]}: ${label}`}>
      <div class="row">
        <div class="channel-name">
          <h3>
            {typeWords[type]}{" "}
            {state === "unverified" && <span class="badge warn">{t("channels.unverified")}</span>}
            {state === "gone" && <span class="badge bad">{t("channels.gone")}</span>}
          </h3>
          <small>{aboutChannel(channel)}</small>
        </div>
        <div class="row">
          {state !== "gone" && (
            <button type="button" disabled={action.busy} onClick={() => action.run(test)}>
              {state === "unverified" ? t("channels.sendLink") : t("channels.sendTest")}
            </button>
          )}
          {type !== "page" && (
            <button type="button" class="danger" onClick={() => action.run(remove)}>
              {t("common.remove")}
            </button>
          )}
        </div>
      </div>
      <ChannelState channel={channel} />
      <Failure error={action.error} />
      {state !== "gone" && <Kinds channel={channel} onChange={onChange} />}
    </li>
  );
}
