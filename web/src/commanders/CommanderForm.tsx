import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { http } from "../api/http";
import { readyDeckWords } from "../expansions/cards/names";
import { type Looks, Portrait } from "../portraits/Portrait";
import { ensureUser } from "../session/session";
import type { Commander } from "../site/useRoster";
import { t } from "../text/t";
import { Choice, Failure, Field, Form } from "../ui/forms";
import { useAction } from "../ui/hooks";
import { nameOfLook, partsOfLook, previewOf, type Slot, slotNames, wearing } from "./lookNames";
import type { PageProps } from "./parts";

interface Props extends Pick<PageProps, "content" | "roster" | "shop"> {
  /** Unless given, a new one is made. */
  commander?: Commander;
  onDone(): void;
}

const slots = Object.keys(slotNames) as Slot[];

export function CommanderForm({ roster, shop, content, commander, onDone }: Props): JSX.Element {
  const owned = shop.looks
    .filter(({ id, price }) => price === 0 || roster.looks.includes(id))
    .map(({ id }) => id);
  const ownedFor = (wanted: Slot): string[] => owned.filter((id) => partsOfLook(id)[0] === wanted);
  const anyLooks = (): Looks =>
    Object.fromEntries(
      slots
        .map(ownedFor)
        .map((ids) => partsOfLook(ids[Math.floor(Math.random() * ids.length)] ?? "")),
    ) as Looks;

  const [portrait, setPortrait] = useState(() => commander?.portrait ?? anyLooks());
  const [slot, setSlot] = useState<Slot>("hair");
  const [starter, setStarter] = useState(content.list.decks[0]?.id ?? "");
  const action = useAction();

  async function save(name: string): Promise<void> {
    await ensureUser();
    if (commander) {
      const params = { path: { id: commander.id } };
      await http.PATCH("/me/commanders/{id}", { params, body: { name, portrait } });
    } else {
      await http.create("/me/commanders", { body: { name, portrait, starter } });
    }
    onDone();
  }

  return (
    <Form class="commander-form" onSubmit={(field) => action.run(() => save(field("name")))}>
      <div class="stack tight preview">
        <Portrait looks={portrait} />
        <button type="button" onClick={() => setPortrait(anyLooks())}>
          {t("commanders.form.random")}
        </button>
      </div>
      <div class="stack">
        <Field
          label={t("commanders.form.name")}
          name="name"
          required
          maxLength={24}
          defaultValue={commander?.name}
        />
        <div class="tabs commander-tabs">
          {slots.map((one) => (
            <button
              key={one}
              type="button"
              aria-current={one === slot || undefined}
              onClick={() => setSlot(one)}
            >
              {slotNames[one]}
            </button>
          ))}
        </div>
        <fieldset class="look-choices" aria-label={slotNames[slot]}>
          {ownedFor(slot).map((id) => (
            <button
              key={id}
              type="button"
              title={nameOfLook(id)}
              aria-label={nameOfLook(id)}
              aria-pressed={portrait[slot] === partsOfLook(id)[1]}
              onClick={() => setPortrait(wearing(portrait, id))}
            >
              <Portrait looks={previewOf(portrait, id)} />
            </button>
          ))}
        </fieldset>
        {!commander && (
          <div class="stack tight">
            <Choice
              label={t("commanders.form.starter")}
              options={content.list.decks.map(({ id }) => [id, readyDeckWords[id]?.name ?? id])}
              value={starter}
              onChange={setStarter}
            />
            <small>{readyDeckWords[starter]?.about}</small>
          </div>
        )}
        <Failure error={action.error} />
        <div class="row">
          <button type="submit" class="primary large" disabled={action.busy}>
            {commander ? t("common.save") : t("commanders.form.create")}
          </button>
        </div>
      </div>
    </Form>
  );
}
