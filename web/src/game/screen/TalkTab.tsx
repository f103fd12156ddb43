import type { JSX } from "preact";
import { useMemo, useRef, useState } from "preact/hooks";
import { AudiencePicker, audienceOf } from "../../talk/AudiencePicker";
import { type Address, type Message, maySignal, signalMeanings } from "../../talk/api";
import { ChatLog } from "../../talk/ChatLog";
import { Composer } from "../../talk/Composer";
import { Feed } from "../../talk/feed";
import { useMessageDraft } from "../../talk/messageDraft";
import { findPlaces } from "../../talk/places";
import { t } from "../../text/t";
import { Icon, ToolButton } from "../../ui/Icon";
import { show } from "../commands/looking";
import type { WithParts } from "../commands/parts";
import { placeName } from "../model/naming";
import { HexLink } from "../widgets/HexLink";
import { SeatBadge } from "../widgets/SeatLabel";
import { SignalForm } from "./SignalForm";

function Body({
  parts,
  message: { signal, text },
}: WithParts<"runner" | "setup"> & { message: Message }): JSX.Element {
  const { hexMap } = parts.setup;
  if (signal) {
    return (
      <>
        <span class="badge warn" title={signalMeanings[signal.code]}>
          <Icon name="beacon" /> {signal.code}
        </span>{" "}
        <HexLink parts={parts} hex={hexMap.grid.at(signal.hex)} /> <b>{text}</b>
      </>
    );
  }
  return (
    <>
      {findPlaces(text, hexMap).map(({ text: words, hex }, index) =>
        hex === undefined ? (
          words
        ) : (
          <button
            key={index}
            type="button"
            class="place"
            onClick={() => parts.runner.run(show, hex)}
          >
            {words}
          </button>
        ),
      )}
    </>
  );
}

/** The rest of a private conversation, or else the sender alone. */
function addressOfReply({ id, audience, seat, to }: Message, own: number | null): Address {
  if (audience === "team") return { to: "team", replyTo: undefined };
  const seats = [seat ?? 0, ...(to ?? [])].filter((one) => one !== own);
  return { to: seats.sort((a, b) => a - b), replyTo: id };
}

/** The game screen's chat and signals. */
export function TalkTab({
  parts,
}: WithParts<"api" | "colourOf" | "expansions" | "game" | "runner" | "setup" | "ui">): JSX.Element {
  const game = parts.game.value;
  const element = useRef<HTMLDivElement>(null);
  const draft = useMessageDraft(game.id);
  const [narrowed, narrow] = useState(false);
  const [prefersSignals, preferSignals] = useState(false);
  const only = narrowed ? draft.to : "all";
  const feed = useMemo(() => new Feed(game.id, only), [game.id, `${only}`]);

  const mayWrite = game.my_seat !== null && game.talk === "all";
  const signals = maySignal(game) && (prefersSignals || !mayWrite);
  const speaks = mayWrite || signals;
  const selected = parts.ui.selection.value?.hex;
  const whom = audienceOf(game, draft.to);
  const silence = game.talk === "signals" ? t("talk.emptySignalsOnly") : t("talk.empty");

  function edit(change: Parameters<typeof draft.change>[0]): void {
    draft.change(change);
    // After a closing dialog has given the focus back.
    setTimeout(() => element.current?.querySelector<HTMLElement>(".composer textarea")?.focus());
  }

  return (
    <div ref={element} class="chat">
      <ChatLog
        feed={feed}
        game={game}
        empty={only === "all" ? silence : t("talk.nothingSaidTo", whom)}
        extras={{
          token: (seat) => <SeatBadge parts={parts} seat={seat} />,
          body: (message) => <Body parts={parts} message={message} />,
        }}
        onReply={speaks ? (message) => edit(addressOfReply(message, game.my_seat)) : undefined}
      />
      {game.my_seat === null && <small>{t("talk.watching")}</small>}
      {speaks && (
        <div class="row tight">
          <AudiencePicker
            game={game}
            value={draft.to}
            onChange={(to) => draft.change({ to, replyTo: undefined })}
          />
          {draft.to !== "all" && (
            <ToolButton
              label={t("talk.onlyThis")}
              icon="filter"
              aria-pressed={narrowed}
              onClick={() => narrow(!narrowed)}
            />
          )}
          {!signals && selected !== undefined && (
            <ToolButton
              label={t("talk.nameHex")}
              icon="pin"
              onClick={() => {
                const name = placeName(parts.setup.hexMap, selected);
                edit({ text: `${draft.text.trimEnd()} ${name} `.trimStart() });
              }}
            />
          )}
          {mayWrite && maySignal(game) && (
            <button type="button" aria-pressed={signals} onClick={() => preferSignals(!signals)}>
              <Icon name="beacon" /> {t("talk.signal.toggle")}
            </button>
          )}
        </div>
      )}
      {signals && <SignalForm parts={parts} to={draft} />}
      {mayWrite && !signals && (
        <Composer feed={feed} draft={draft} placeholder={t("talk.writeTo", whom)} />
      )}
    </div>
  );
}
