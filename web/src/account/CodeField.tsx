import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { Refusal } from "../api/refusal";
import { t } from "../text/t";
import { Field } from "../ui/forms";

export function CodeField({ hint = t("secondFactor.codeHint") }): JSX.Element {
  return (
    <Field
      label={t("secondFactor.code")}
      hint={hint}
      name="code"
      required
      autocomplete="one-time-code"
      autocapitalize="off"
      spellcheck={false}
    />
  );
}

function FocusedCodeField(): JSX.Element {
  const box = useRef<HTMLDivElement>(null);
  useEffect(() => box.current?.querySelector("input")?.focus(), []);
  return (
    <div ref={box}>
      <CodeField />
    </div>
  );
}

/** For a form that asks for a code only once the server has. `succeeds` is false that time. */
export function useCodeIfAsked(): {
  field: JSX.Element | false;
  succeeds(signingIn: Promise<void>): Promise<boolean>;
} {
  const [isAsked, setAsked] = useState(false);
  function ask(error: unknown): false {
    if (!(error instanceof Refusal) || error.code !== "code_required") throw error;
    setAsked(true);
    return false;
  }
  return {
    field: isAsked && <FocusedCodeField />,
    succeeds: (signingIn) => signingIn.then(() => true, ask),
  };
}
