import { grown, type Hex } from "../../board/grid";
import { type AnyCommand, type Command, defineCommand } from "../../game/commands/command";
import { optional, wordParam } from "../../game/commands/params";
import type { Parts } from "../../game/commands/parts";
import type { Tool } from "../../game/commands/tools";
import { t } from "../../text/t";
import {
  chooseCommand,
  fireCommand,
  hasBarrage,
  manCommand,
  pace,
  requireShip,
  sailCommand,
  unfire,
  unlessAfloat,
} from "./orderCommands";
import { drafted, type Station, seenIn, type Weapon } from "./ship";
import { describeVoyage } from "./status";
import { fireTool, type Page, pages, sailTool, type Voyage } from "./voyage";

export interface ShipCommands {
  helm: Command;
  ship: Command<[page?: Page]>;
  story: Command;
  status: Command;
  sail: Command<[to: Hex]>;
  man: Command<[station: Station]>;
  fire: Command<[weapon: Weapon, at?: Hex]>;
  choose: Command<[choice: string]>;
}

/** What the voyage's components are handed beside the game's parts. */
export interface WithVoyage {
  voyage: Voyage;
  commands: ShipCommands;
}

function unlessHasShip({ shown }: Parts<"shown">): string | undefined {
  return seenIn(shown.value).ship ? undefined : t("voyage.command.noShip");
}

export function commandsFor(voyage: Voyage): ShipCommands {
  return {
    helm: defineCommand<[], "position" | "setup" | "ui" | "viewport">({
      name: "helm",
      help: t("voyage.command.helm"),
      keys: ["q"],
      whyNot: unlessAfloat,
      run(parts) {
        const { grid } = parts.setup.hexMap;
        const hex = grid.at(requireShip(parts).hex);
        voyage.show(undefined);
        parts.ui.chooseTool(sailTool);
        if (parts.ui.cursor.value !== undefined) parts.ui.moveCursor(hex);
        // Near enough to tap a hex, and far enough to see a turn's sailing.
        const { scale } = parts.viewport.frame.peek();
        const waters = grown(parts.setup.hexMap.boxAround([hex]), 11);
        if (parts.viewport.scaleFor(waters) >= scale)
          parts.viewport.keepVisible([grid.centre(hex)]);
        else parts.viewport.fit(waters, Math.min(scale, 15), scale, [grid.centre(hex)]);
        return t("voyage.helm.sailHint");
      },
    }),
    ship: defineCommand<[page?: Page], never>({
      name: "ship",
      help: t("voyage.command.ship"),
      keys: ["z"],
      params: [optional(wordParam("PAGE", () => pages))],
      whyNot: unlessHasShip,
      run(_, page = "ship") {
        voyage.show(page);
        return undefined;
      },
    }),
    story: defineCommand<[], "position">({
      name: "story",
      help: t("voyage.command.story"),
      keys: ["Z"],
      whyNot: unlessHasShip,
      run({ position }) {
        voyage.show(voyage.readOn.value < position.value.turn ? "news" : "scene");
        voyage.readOn.value = position.value.turn;
        return undefined;
      },
    }),
    status: defineCommand<[], "draft" | "position" | "previewer" | "setup">({
      name: "voyage",
      help: t("voyage.command.status"),
      whyNot: unlessAfloat,
      run: async (parts) =>
        describeVoyage(
          voyage.book,
          parts,
          requireShip(parts),
          (await parts.previewer.fetchPreview()).voyage,
        ),
    }),
    sail: sailCommand(voyage),
    man: manCommand(voyage),
    fire: fireCommand(voyage),
    choose: chooseCommand(voyage),
  };
}

export function allCommands({
  helm,
  ship,
  story,
  status,
  sail,
  man,
  fire,
  choose,
}: ShipCommands): AnyCommand[] {
  return [status, ship, helm, sail, pace, man, fire, unfire, story, choose];
}

/** That of the draft, or the last one used, as long as it has a barrage. */
export function weaponInHand({ book, weapon }: Voyage, parts: Parts<"draft" | "position">): Weapon {
  const [wanted, { ship }] = [
    drafted(parts, "fire")?.weapon ?? weapon.value,
    seenIn(parts.position.value),
  ];
  return ship && hasBarrage(book, ship, wanted) ? wanted : "muskets";
}

export function toolsFor({ voyage, commands }: WithVoyage): Tool[] {
  const shared = { icon: "move", isTemporary: true } as const;
  return [
    {
      ...shared,
      name: sailTool,
      label: t("voyage.helm.sail"),
      hint: t("voyage.helm.sailHint"),
      command: commands.sail,
    },
    {
      ...shared,
      name: fireTool,
      label: t("voyage.helm.fire"),
      hint: t("voyage.helm.fireHint"),
      command: { run: (parts, hex) => commands.fire.run(parts, weaponInHand(voyage, parts), hex) },
    },
  ];
}
