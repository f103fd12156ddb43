import type { JSX } from "preact";
import { useId, useRef, useState } from "preact/hooks";
import { Icon } from "./Icon";
import { announce } from "./toasts";

interface Props {
  label: string;
  text: string;
  action?: string;
}

export function CopyField({ label, text, action = "Copy link" }: Props): JSX.Element {
  const id = useId();
  const input = useRef<HTMLInputElement>(null);
  const [outcome, setOutcome] = useState("");

  async function copy(): Promise<void> {
    input.current?.select();
    // There is no `navigator.clipboard` over plain HTTP.
    const copied = await (navigator.clipboard?.writeText(text) ?? Promise.reject()).then(
      () => true,
      () => document.execCommand("copy"),
    );
    const words = copied ? "Copied." : "It is selected. Copy it with your browser's menu.";
    setOutcome(words);
    announce(words);
  }

  return (
    <div class="field">
      <label for={id}>{label}</label>
      <div class="row tight">
        <input id={id} ref={input} class="grow" readOnly value={text} />
        <button type="button" onClick={copy}>
          <Icon name="link" />
          {action}
        </button>
      </div>
      {outcome && <small>{outcome}</small>}
    </div>
  );
}
