import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { t } from "../text/t";
import { Failure, Form } from "../ui/forms";
import { useAction } from "../ui/hooks";
import { Icon } from "../ui/Icon";
import { sendMessage } from "./api";
import type { Feed } from "./feed";
import type { MessageDraft } from "./messageDraft";

interface Props {
  feed: Feed;
  draft: MessageDraft;
  placeholder: string;
}

/** Enter sends, and Shift+Enter starts a new line. */
export function Composer({ feed, draft, placeholder }: Props): JSX.Element {
  const box = useRef<HTMLTextAreaElement>(null);
  const action = useAction();

  useLayoutEffect(() => {
    if (!box.current) return;
    const { style } = box.current;
    style.height = "";
    if (draft.text) style.height = `${box.current.scrollHeight + 2}px`;
  }, [draft.text]);

  async function send(): Promise<void> {
    const { text } = draft;
    if (action.busy || !text.trim()) return;
    await action.run(async () => {
      await sendMessage(feed, text, draft);
      draft.clear(text);
      feed.refresh();
    });
  }

  function sendOnEnter(event: KeyboardEvent): void {
    if (event.key !== "Enter" || event.shiftKey || event.isComposing) return;
    event.preventDefault();
    void send();
  }

  return (
    <>
      <Failure error={action.error} />
      <Form class="composer" onSubmit={send}>
        <textarea
          ref={box}
          aria-label={t("talk.message")}
          placeholder={placeholder}
          rows={1}
          dir="auto"
          enterkeyhint="send"
          maxLength={feed.game ? 2000 : 500}
          value={draft.text}
          onInput={(event) => draft.change({ text: event.currentTarget.value })}
          onKeyDown={sendOnEnter}
        />
        <button
          type="submit"
          class="primary square"
          aria-label={t("talk.send")}
          aria-disabled={action.busy}
        >
          <Icon name="send" />
        </button>
      </Form>
    </>
  );
}
