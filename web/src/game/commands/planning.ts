import { Refusal } from "../../api/refusal";
import type { Hex } from "../../board/grid";
import { t } from "../../text/t";
import { pushName } from "../model/naming";
import type { Plans, Push } from "../state/planStore";
import { defineCommand } from "./command";
import { unlessPlaying } from "./guards";
import { hexParam, numberParam, optional, several, wordParam } from "./params";
import type { Parts } from "./parts";

const mostPushes = 12;
const mostHeld = 5000;

/** Pushes count from 1. It is then found by its ends, since another device may change the list. */
function findPush(
  { planStore }: Parts<"planStore">,
  number: number,
): [Push, (other: Push) => boolean] {
  const found = planStore.plans.value.pushes[number - 1];
  if (!found) throw new Refusal(t("commands.push.missing"));
  return [found, ({ from, to }) => `${from} ${to}` === `${found.from} ${found.to}`];
}

function told({ game, setup }: Parts<"game" | "setup">, one: Push): string {
  return t("commands.push.done", { name: pushName(game.value, setup.hexMap, one) });
}

async function changeHeld(
  { planStore, setup }: Parts<"planStore" | "setup">,
  edit: (held: Hex[]) => Hex[],
): Promise<string> {
  const { grid } = setup.hexMap;
  await planStore.change((plans) => {
    const held = new Set(edit(plans.hold.map((place) => grid.at(place))));
    if (held.size > mostHeld) throw new Refusal(t("commands.hold.tooMany", { count: mostHeld }));
    return { hold: [...held].map((hex) => grid.coord(hex)) };
  });
  return t("commands.hold.done", { count: planStore.plans.value.hold.length });
}

export const push = defineCommand<
  [from: Hex, to: Hex],
  "game" | "planStore" | "position" | "setup"
>({
  name: "push",
  help: t("commands.push.help"),
  params: [hexParam("FROM"), hexParam("TO")],
  whyNot: unlessPlaying,
  async run(parts, from, to) {
    if (from === to) throw new Refusal(t("commands.push.noArrow"));
    const { grid } = parts.setup.hexMap;
    const added = {
      from: grid.coord(from),
      to: grid.coord(to),
      rival: parts.position.value.rivalOn(to),
    };
    await parts.planStore.change(({ pushes }) => {
      if (pushes.length >= mostPushes)
        throw new Refusal(t("commands.push.tooMany", { count: mostPushes }));
      return { pushes: [...pushes, added] };
    });
    return told(parts, added);
  },
});

export const aim = defineCommand<[number: number], "game" | "planStore" | "position" | "setup">({
  name: "aim",
  help: t("commands.aim.help"),
  params: [numberParam("NUMBER", 1)],
  whyNot: unlessPlaying,
  async run(parts, number) {
    const [old, isIt] = findPush(parts, number);
    const rival = old.rival
      ? undefined
      : parts.position.value.rivalOn(parts.setup.hexMap.grid.at(old.to));
    if (!old.rival && !rival) throw new Refusal(t("commands.aim.noRival"));
    const turned = { ...old, rival };
    await parts.planStore.change(({ pushes }) => ({
      pushes: pushes.map((one) => (isIt(one) ? turned : one)),
    }));
    return told(parts, turned);
  },
});

export const unpush = defineCommand<[number: number], "planStore">({
  name: "unpush",
  help: t("commands.unpush.help"),
  params: [numberParam("NUMBER", 1)],
  whyNot: unlessPlaying,
  async run(parts, number) {
    const [, isIt] = findPush(parts, number);
    await parts.planStore.change(({ pushes }) => ({ pushes: pushes.filter((one) => !isIt(one)) }));
    return t("commands.unpush.done");
  },
});

export const hold = defineCommand<[hexes: Hex[]], "planStore" | "setup">({
  name: "hold",
  help: t("commands.hold.help"),
  params: [several(hexParam())],
  whyNot: unlessPlaying,
  run: (parts, hexes) =>
    changeHeld(parts, (held) => [
      ...held,
      ...hexes.filter((hex) => parts.setup.hexMap.isPassable(hex)),
    ]),
});

export const release = defineCommand<[hexes?: Hex[]], "planStore" | "setup">({
  name: "release",
  help: t("commands.release.help"),
  params: [optional(several(hexParam()))],
  whyNot: unlessPlaying,
  run: (parts, hexes) =>
    changeHeld(parts, (held) => (hexes ? held.filter((hex) => !hexes.includes(hex)) : [])),
});

export const boldness = defineCommand<[level: Plans["boldness"]], "planStore">({
  name: "boldness",
  help: t("commands.boldness.help"),
  params: [wordParam("LEVEL", () => ["careful", "steady", "bold"])],
  whyNot: unlessPlaying,
  async run({ planStore }, level) {
    await planStore.change(() => ({ boldness: level }));
    return t("commands.boldness.done", { level });
  },
});
