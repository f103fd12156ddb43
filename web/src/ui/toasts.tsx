import type { JSX } from "preact";
import { shownToast, spokenLines } from "../base/toast";
import { t } from "../text/t";

export function Toasts(): JSX.Element {
  const current = shownToast.value;
  return (
    <>
      {current && (
        <p
          key={current.text}
          class={current.refused ? "toast refused" : "toast"}
          aria-hidden="true"
        >
          {current.text}
        </p>
      )}
      <div class="screen-reader-only" role="log" aria-label={t("toast.log")}>
        {spokenLines.value.map(({ id, text }) => (
          <p key={id}>{text}</p>
        ))}
      </div>
    </>
  );
}
