import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { useLocation } from "preact-iso";
import { ensureUser } from "../session/session";
import { Page } from "../site/Page";
import { t } from "../text/t";
import { Choice, Failure, Field, Form, NumberField } from "../ui/forms";
import { useAction } from "../ui/hooks";
import { generateWorld, keepMap, type MapFile } from "./api";
import { firstChoice, type MapChoice, worldFor } from "./choice";
import { SizeFields, WorldMaker } from "./WorldMaker";

const grounds = [
  ["world", t("maps.new.world")],
  ["~", t("maps.new.sea")],
  [".", t("maps.new.land")],
] as const;

export function NewMapPage(): JSX.Element {
  const { route } = useLocation();
  const action = useAction();
  const [ground, setGround] = useState<(typeof grounds)[number][0]>("world");
  const [seats, setSeats] = useState(4);
  const [choice, setChoice] = useState(() => ({ ...firstChoice(), width: 24, height: 18 }));
  const change = (some: Partial<MapChoice>): void => setChoice({ ...choice, ...some });

  async function firstMap(): Promise<MapFile> {
    if (ground !== "world")
      return { terrain: Array(choice.height).fill(ground.repeat(choice.width)) };
    return (await generateWorld({ ...worldFor(choice, seats), players: seats })).map;
  }

  async function begin(name: string): Promise<void> {
    const map = await firstMap();
    await ensureUser();
    route(`/maps/${(await keepMap(name, map)).id}`, true);
  }

  return (
    <Page title={t("maps.new.title")} width="wide">
      <Form class="halves" onSubmit={(field) => action.run(() => begin(field("name")))}>
        <div class="card stack">
          <Field
            label={t("maps.name")}
            name="name"
            maxLength={60}
            placeholder={t("maps.untitled")}
          />
          <Choice
            label={t("maps.new.ground")}
            options={grounds}
            value={ground}
            onChange={setGround}
          />
          {ground === "world" ? (
            <NumberField
              label={t("maps.players")}
              min={2}
              max={50}
              value={seats}
              onChange={setSeats}
            />
          ) : (
            <SizeFields width={choice.width} height={choice.height} change={change} />
          )}
          <Failure error={action.error} />
          <button type="submit" class="primary large" disabled={action.busy}>
            {t("maps.new.submit")}
          </button>
        </div>
        {ground === "world" && (
          <div class="card stack">
            <WorldMaker choice={choice} change={change} seats={seats} fog={false} />
          </div>
        )}
      </Form>
    </Page>
  );
}
