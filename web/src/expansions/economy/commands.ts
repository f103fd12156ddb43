import { Refusal } from "../../api/refusal";
import type { Hex } from "../../board/grid";
import { type AnyCommand, type Command, defineCommand } from "../../game/commands/command";
import { unlessPlaying } from "../../game/commands/guards";
import { hexParam, optional, wordParam } from "../../game/commands/params";
import { t } from "../../text/t";
import { nameOfPlace } from "../nameOfPlace";
import { nameOf } from "./content";
import { type Empire, type Page, pages } from "./empire";
import { ownSettlements, ownUnits, storesIn } from "./holdings";
import { type MarketCommands, marketCommands } from "./marketCommands";
import {
  buildCommand,
  focus,
  hire,
  requireSettlement,
  unbuild,
  unfocus,
} from "./settlementCommands";
import { describeUnit, march, pickCommand, settle, stance } from "./unitCommands";

export interface EmpireCommands extends MarketCommands {
  empire: Command<[page?: Page]>;
  town: Command<[hex: Hex]>;
  build: Command<[thing: string, hex?: Hex]>;
  unit: Command<[id?: number]>;
}

/** What the economy's components are handed beside the game's parts. */
export interface WithEmpire {
  empire: Empire;
  commands: EmpireCommands;
}

export const afford = defineCommand<[], "draft" | "previewer">({
  name: "afford",
  help: t("economy.command.afford"),
  showsToast: true,
  whyNot: unlessPlaying,
  async run({ draft, previewer }) {
    const before = draft.orderSet.peek();
    const drop = new Set((await previewer.fetchPreview()).economy?.drop);
    if (draft.orderSet.peek() !== before) throw new Refusal(t("commands.suggest.outdated"));
    if (drop.size > 0)
      draft.replace(draft.fromOrders(draft.orders().filter((_, index) => !drop.has(index))));
    return t("economy.command.dropped", { count: drop.size });
  },
});

const stores = defineCommand<[], "position" | "previewer" | "setup">({
  name: "stores",
  help: t("economy.command.stores"),
  whyNot: unlessPlaying,
  async run(parts) {
    const [now, next] = [storesIn(parts.position.value), await parts.previewer.fetchPreview()];
    if (!now || !next.economy) return undefined;
    const [forecast, { hexMap }] = [next.economy, parts.setup];
    return [
      ...(["cash", "food", "minerals"] as const).map((store) =>
        t("economy.store", { name: nameOf(store), now: now[store], next: forecast[store] }),
      ),
      ...ownSettlements(parts).map(({ hex, people }) =>
        t("economy.command.peopleAt", { place: nameOfPlace(hexMap, hex), people }),
      ),
      ...forecast.queue.map(({ thing, hex, done_on }, index) =>
        t("economy.command.due", {
          number: index + 1,
          name: nameOf(thing),
          place: nameOfPlace(hexMap, hex),
          due: t("economy.queue.due", { turn: done_on ?? 0 }),
        }),
      ),
      ...ownUnits(parts).map((unit) => describeUnit(parts, unit)),
    ].join("\n");
  },
});

export function commandsFor(empire: Empire): EmpireCommands {
  return {
    empire: defineCommand<[page?: Page], never>({
      name: "empire",
      help: t("economy.command.empire"),
      keys: ["i"],
      params: [optional(wordParam("PAGE", () => pages))],
      whyNot: unlessPlaying,
      run(_, page = "people") {
        empire.show(page);
        return undefined;
      },
    }),
    town: defineCommand<[hex: Hex], "position" | "setup">({
      name: "town",
      help: t("economy.command.town"),
      params: [hexParam()],
      whyNot: unlessPlaying,
      run(parts, hex) {
        requireSettlement(parts, hex);
        empire.show(hex);
        return undefined;
      },
    }),
    build: buildCommand(empire.content),
    unit: pickCommand(empire),
    ...marketCommands(empire.content),
  };
}

export function allCommands(own: EmpireCommands): AnyCommand[] {
  const { empire, town, build, unit, buy, sell, unoffer } = own;
  const ofSettlements = [town, focus, unfocus, build, unbuild, hire];
  return [
    empire,
    stores,
    afford,
    ...ofSettlements,
    unit,
    march,
    stance,
    settle,
    buy,
    sell,
    unoffer,
  ];
}
