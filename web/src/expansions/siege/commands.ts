import { Refusal } from "../../api/refusal";
import type { Hex } from "../../board/grid";
import { defineCommand } from "../../game/commands/command";
import { unlessPlaying } from "../../game/commands/guards";
import { optional, wordParam } from "../../game/commands/params";
import type { Parts } from "../../game/commands/parts";
import { lookAt } from "../../game/commands/pickHex";
import type { Tool } from "../../game/commands/tools";
import { coordinates, hexTitle, seatName } from "../../game/model/naming";
import { joinSentences, joinWithDots } from "../../text/format";
import { t } from "../../text/t";
import type { Catalogue } from "./catalogue";
import { isRoad, leftOver, ordersAt, roadNear, seenIn } from "./field";
import { orderCommandsFor } from "./orderCommands";
import { type Siege, speeds, type Trial } from "./siege";
import { describeOrder, describePack, describeTrial, gradeName, spellName } from "./words";

type Forecasting = Parts<"draft" | "position" | "previewer">;

/** A forecast holds until one of these changes. */
function groundsOf({ draft, position, previewer }: Forecasting): unknown[] {
  const { towers, spells } = previewer.preview.value?.siege ?? {};
  return [draft.orderSet.value, position.value, JSON.stringify([towers, spells])];
}

export function currentTrial(siege: Siege, parts: Forecasting): Trial | undefined {
  const { trial, of = [] } = siege.forecast.value ?? {};
  return groundsOf(parts).every((ground, index) => ground === of[index]) ? trial : undefined;
}

export function titleOfHex({ setup: { hexMap } }: Parts<"setup">, hex: Hex): string {
  if (hexMap.roads[0]?.at(-1) === hex) return t("siege.hex.keep");
  if (hexMap.roads.some(([gate]) => gate === hex)) return t("siege.hex.gate");
  return isRoad(hexMap, hex) ? t("siege.hex.road") : hexTitle(hexMap, hex);
}

export function describeHex(
  catalogue: Catalogue,
  parts: Parts<"draft" | "game" | "setup" | "shown">,
  hex: Hex,
): string {
  const { hexMap } = parts.setup;
  const tower = seenIn(parts.shown.value.view).towers.find(
    (one) => hexMap.grid.at(one.hex) === hex,
  );
  return joinWithDots([
    `${titleOfHex(parts, hex)} ${coordinates(hexMap, hex)}`,
    tower && gradeName(catalogue, tower),
    tower && seatName(parts.game.value, tower.seat),
    ...ordersAt(parts, hex).map((order) => describeOrder(catalogue, parts, order).title),
    !isRoad(hexMap, hex) && t("siege.hex.cover", { count: roadNear(hexMap, hex) }),
  ]);
}

export function commandsFor(siege: Siege) {
  const { catalogue } = siege;

  const forecast = defineCommand<[], "api" | "draft" | "position" | "previewer">({
    name: "forecast",
    help: t("siege.help.forecast"),
    keys: ["f"],
    whyNot: unlessPlaying,
    async run(parts) {
      const [orderSet, position] = [parts.draft.orderSet.value, parts.position.value];
      const [preview] = await Promise.all([
        parts.api.preview(position.turn, parts.draft.orders(), true),
        parts.previewer.fetchPreview(),
      ]);
      const trial = preview.siege?.trial;
      if (!trial || parts.draft.orderSet.value !== orderSet)
        throw new Refusal(t("siege.forecast.outdated"));
      siege.forecast.value = { trial, of: groundsOf(parts) };
      return describeTrial(trial);
    },
  });

  const speed = defineCommand<[speed?: string], never>({
    name: "speed",
    help: t("siege.help.speed"),
    keys: ["d"],
    params: [optional(wordParam("TIMES", () => speeds.map(String)))],
    run(_, wanted) {
      siege.setSpeed(Number(wanted ?? speeds.find((one) => one > siege.speed.value) ?? 1));
      return t("siege.speed", { speed: siege.speed.value });
    },
  });

  const waves = defineCommand<[], "draft" | "position" | "setup">({
    name: "waves",
    help: t("siege.help.waves"),
    keys: ["w"],
    showsToast: true,
    run(parts) {
      const { lives, coming } = seenIn(parts.position.value.view);
      return joinSentences([
        t("siege.stores", { lives, ...leftOver(catalogue, parts) }),
        ...coming.flatMap(({ wave, roads }) => [
          t("siege.waveIs", { wave }),
          ...new Set(roads.flat().map(describePack)),
        ]),
      ]);
    },
  });

  return { ...orderCommandsFor(siege), forecast, speed, waves };
}

export type Commands = ReturnType<typeof commandsFor>;

/** What every part of the screen is given. */
export interface Own {
  siege: Siege;
  commands: Commands;
}

export const buildTool: Tool = {
  name: "move",
  label: t("siege.title"),
  hint: t("siege.tool.hint"),
  icon: "add",
  command: { run: lookAt },
};

/** One for each spell, by its id. */
export function spellTools({ siege, commands }: Own): Tool[] {
  return siege.catalogue.content.spells.map(({ id }) => ({
    name: id,
    label: spellName(id),
    hint: t("siege.spell.choose"),
    icon: "suggest",
    isTemporary: true,
    command: {
      run(parts, hex) {
        const outcome = commands.cast.run(parts, id, hex);
        parts.ui.chooseTool("move");
        parts.ui.select({ hex, role: "target" });
        return outcome;
      },
    },
  }));
}
