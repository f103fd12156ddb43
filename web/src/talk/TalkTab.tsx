import type { JSX } from "preact";
import { useMemo, useRef, useState } from "preact/hooks";
import { perform } from "../game/commands/command";
import { show } from "../game/commands/looking";
import { placeName } from "../game/naming";
import { type AtTable, Place, Token } from "../game/screen/parts";
import { Icon, ToolButton } from "../ui/Icon";
import { AudiencePicker, audienceInWords } from "./AudiencePicker";
import { type Address, type Message, maySignal, signalMeanings } from "./api";
import { ChatLog } from "./ChatLog";
import { Composer } from "./Composer";
import { useDraft } from "./draft";
import { Feed } from "./feed";
import { findPlaces } from "./places";
import { SignalForm } from "./SignalForm";

function Body({ table, message: { signal, text } }: AtTable & { message: Message }): JSX.Element {
  const { atlas } = table.world;
  if (signal) {
    return (
      <>
        <span class="badge warn" title={signalMeanings[signal.code]}>
          <Icon name="beacon" /> {signal.code}
        </span>{" "}
        <Place table={table} hex={atlas.grid.at(signal.hex)} /> <b>{text}</b>
      </>
    );
  }
  return (
    <>
      {findPlaces(text, atlas).map(({ text: words, hex }, index) =>
        hex === undefined ? (
          words
        ) : (
          <button key={index} type="button" class="place" onClick={() => perform(table, show, hex)}>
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
export function TalkTab({ table }: AtTable): JSX.Element {
  const game = table.game.value;
  const element = useRef<HTMLDivElement>(null);
  const draft = useDraft(game.id);
  const [narrowed, narrow] = useState(false);
  const [prefersSignals, preferSignals] = useState(false);
  const only = narrowed ? draft.to : "all";
  const feed = useMemo(() => new Feed(game.id, only), [game.id, `${only}`]);

  const mayWrite = game.my_seat !== null && game.talk === "all";
  const signals = maySignal(game) && (prefersSignals || !mayWrite);
  const speaks = mayWrite || signals;
  const selected = table.desk.selection.value?.hex;
  const whom = audienceInWords(game, draft.to);
  const silence =
    game.talk === "signals"
      ? "This game allows only signals, and none has been sent. Each lights a beacon on the map."
      : "Nothing has been said yet. A hex such as 3,4, or a town's name, becomes a link.";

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
        empty={only === "all" ? silence : `You have said nothing to ${whom} yet.`}
        trimmings={{
          token: (seat) => <Token table={table} seat={seat} />,
          body: (message) => <Body table={table} message={message} />,
        }}
        onReply={speaks ? (message) => edit(addressOfReply(message, game.my_seat)) : undefined}
      />
      {game.my_seat === null && <small>You are watching, so you read what is said to all.</small>}
      {speaks && (
        <div class="row tight">
          <AudiencePicker
            game={game}
            value={draft.to}
            onChange={(to) => draft.change({ to, replyTo: undefined })}
          />
          {draft.to !== "all" && (
            <ToolButton
              label="Show only this conversation"
              icon="filter"
              aria-pressed={narrowed}
              onClick={() => narrow(!narrowed)}
            />
          )}
          {!signals && selected !== undefined && (
            <ToolButton
              label="Name the selected hex"
              icon="pin"
              onClick={() => {
                const name = placeName(table.world.atlas, selected);
                edit({ text: `${draft.text.trimEnd()} ${name} `.trimStart() });
              }}
            />
          )}
          {mayWrite && maySignal(game) && (
            <button type="button" aria-pressed={signals} onClick={() => preferSignals(!signals)}>
              <Icon name="beacon" /> Signal
            </button>
          )}
        </div>
      )}
      {signals && <SignalForm table={table} to={draft} />}
      {mayWrite && !signals && (
        <Composer feed={feed} draft={draft} placeholder={`Write to ${whom}`} />
      )}
    </div>
  );
}
