import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { request } from "../api/http";
import type { Schemas } from "../api/types";
import { Choice, Failure, Field, Form } from "../ui/forms";
import { useAction, useLoaded } from "../ui/hooks";
import { List } from "../ui/List";

const manners = [
  [false, "Mute"],
  [true, "Block"],
] as const;

/** For the account page. */
export function IgnoredList(): JSX.Element {
  const action = useAction();
  const [name, setName] = useState("");
  const [block, setBlock] = useState(false);
  const list = useLoaded(() => request<Schemas["IgnoredList"]>("GET", "/me/ignored"), []);

  async function add(): Promise<void> {
    await request("POST", "/me/ignored", { body: { user: name, block } });
    setName("");
    list.reload();
  }

  async function drop(id: string): Promise<void> {
    await request("DELETE", `/me/ignored/${id}`);
    list.reload();
  }

  function row(entry: Schemas["Ignored"]): JSX.Element {
    const who = entry.user?.name ?? `Seat ${entry.seat} in ${entry.game?.name}`;
    const undo = entry.block ? "Unblock" : "Unmute";
    return (
      <li key={entry.id}>
        <bdi class="grow">{who}</bdi>
        <span class={entry.block ? "badge bad" : "badge quiet"}>
          {entry.block ? "Blocked" : "Muted"}
        </span>
        <button
          type="button"
          aria-label={`${undo} ${who}`}
          onClick={() => action.run(() => drop(entry.id))}
        >
          {undo}
        </button>
      </li>
    );
  }

  return (
    <section class="card stack" aria-label="Muted and blocked">
      <h2>Muted and blocked</h2>
      <p class="muted">
        You see nothing that they say, and they get no notice of it. The challenges of someone
        blocked never reach you, and they are refused if they try to join a game that you create. In
        an anonymous game, mute the seat instead.
      </p>
      <List
        of={{ items: list.value?.ignored, error: list.error }}
        row={row}
        empty="You hear everybody."
      />
      <Form class="row bottom" onSubmit={() => action.run(add)}>
        <Field
          label="A player's name"
          required
          maxLength={24}
          value={name}
          onInput={(event) => setName(event.currentTarget.value)}
        />
        <Choice label="What to do" options={manners} value={block} onChange={setBlock} />
        <button type="submit" disabled={action.busy}>
          Add to the list
        </button>
      </Form>
      <Failure error={action.error} />
    </section>
  );
}
