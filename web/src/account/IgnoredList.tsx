import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { http } from "../api/http";
import type { Schemas } from "../api/types";
import { t } from "../text/t";
import { Choice, Failure, Field, Form } from "../ui/forms";
import { useAction, useLoaded } from "../ui/hooks";
import { List } from "../ui/List";

const manners = [
  [false, t("person.mute")],
  [true, t("person.block")],
] as const;

export function IgnoredList(): JSX.Element {
  const action = useAction();
  const [name, setName] = useState("");
  const [block, setBlock] = useState(false);
  const list = useLoaded(() => http.GET("/me/ignored"), []);

  async function add(): Promise<void> {
    await http.POST("/me/ignored", { body: { user: name, block } });
    setName("");
    list.reload();
  }

  async function drop(id: string): Promise<void> {
    await http.DELETE("/me/ignored/{id}", { params: { path: { id } } });
    list.reload();
  }

  function row(entry: Schemas["Ignored"]): JSX.Element {
    const who =
      entry.user?.name ??
      t("ignored.seat", { seat: entry.seat ?? 0, game: entry.game?.name ?? "" });
    const undo = entry.block ? t("ignored.unblock") : t("ignored.unmute");
    return (
      <li key={entry.id}>
        <bdi class="grow">{who}</bdi>
        <span class={entry.block ? "badge bad" : "badge quiet"}>
          {entry.block ? t("ignored.blocked") : t("ignored.muted")}
        </span>
        <button
          type="button"
          aria-label={t("ignored.undoLabel", { isBlocked: entry.block, name: who })}
          onClick={() => action.run(() => drop(entry.id))}
        >
          {undo}
        </button>
      </li>
    );
  }

  return (
    <section class="card stack" aria-label={t("ignored.title")}>
      <h2>{t("ignored.title")}</h2>
      <p class="muted">{t("ignored.intro")}</p>
      <List
        of={{ items: list.value?.ignored, error: list.error }}
        row={row}
        empty={t("ignored.empty")}
      />
      <Form class="row bottom" onSubmit={() => action.run(add)}>
        <Field
          label={t("ignored.name")}
          required
          maxLength={24}
          value={name}
          onInput={(event) => setName(event.currentTarget.value)}
        />
        <Choice label={t("ignored.manner")} options={manners} value={block} onChange={setBlock} />
        <button type="submit" disabled={action.busy}>
          {t("ignored.add")}
        </button>
      </Form>
      <Failure error={action.error} />
    </section>
  );
}
