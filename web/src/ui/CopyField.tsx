import type { JSX } from "preact";
import { useId, useRef, useState } from "preact/hooks";
import { announce } from "../base/toast";
import { t } from "../text/t";
import { Icon } from "./Icon";

interface Props {
  label: string;
  text: string;
  action?: string;
}

export function CopyField({ label, text, action = t("copy.link") }: Props): JSX.Element {
  const id = useId();
  const input = useRef<HTMLInputElement & HTMLTextAreaElement>(null);
  const [outcome, setOutcome] = useState("");

  async function copy(): Promise<void> {
    input.current?.select();
    // There is no `navigator.clipboard` over plain HTTP.
    const copied = await (navigator.clipboard?.writeText(text) ?? Promise.reject()).then(
      () => true,
      () => document.execCommand("copy"),
    );
    const words = copied ? t("copy.done") : t("copy.byHand");
    setOutcome(words);
    announce(words);
  }

  const box = { id, ref: input, class: "grow", readOnly: true, value: text };
  const lines = text.split("\n").length;
  return (
    <div class="field">
      <label for={id}>{label}</label>
      <div class="row tight">
        {lines > 1 ? (
          <textarea {...box} rows={Math.min(lines, 8)} wrap="off" />
        ) : (
          <input {...box} />
        )}
        <button type="button" onClick={copy}>
          <Icon name="link" />
          {action}
        </button>
      </div>
      {outcome && <small>{outcome}</small>}
    </div>
  );
}
