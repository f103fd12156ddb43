import { http } from "../../api/http";
import { Refusal } from "../../api/refusal";
import { ask } from "../../base/question";
import type { Hex } from "../../board/grid";
import { ensureUser } from "../../session/session";
import { t } from "../../text/t";
import { placeName, seatName } from "../model/naming";
import { defineCommand } from "./command";
import { goToGame } from "./goToGame";
import { hexParam, numberParam, optional } from "./params";
import type { Parts } from "./parts";
import { hasTab } from "./tabs";

function unlessPast({ pastTurns }: Parts<"pastTurns">): string | undefined {
  return pastTurns.lastTurn < 1 ? t("commands.replay.noTurns") : undefined;
}

export const turn = defineCommand<[turn?: number], "pastTurns" | "ui">({
  name: "turn",
  help: t("commands.turn.help"),
  params: [optional(numberParam("TURN"))],
  async run({ pastTurns, ui }, wanted = Infinity) {
    ui.select(undefined);
    await pastTurns.goTo(wanted);
    return pastTurns.turn.value === undefined
      ? t("commands.turn.present")
      : t("commands.turn.done", { turn: pastTurns.turn.value });
  },
});

export const replay = defineCommand<[from?: number], "pastTurns" | "ui">({
  name: "replay",
  help: t("commands.replay.help"),
  keys: ["v"],
  params: [optional(numberParam("TURN", 1))],
  whyNot: unlessPast,
  async run({ pastTurns, ui }, from) {
    ui.select(undefined);
    ui.setPanelOpen(false);
    await pastTurns.replay(Math.min(from ?? Infinity, pastTurns.lastTurn));
    return undefined;
  },
});

/** The viewer's own seat if it was still in, or else one of the first three. */
async function askSeat(
  { api, game }: Parts<"api" | "game">,
  from: number,
): Promise<number | undefined> {
  const seats = (await api.view(from)).standings.flatMap(({ seat, out_on }) =>
    out_on ? [] : seat,
  );
  const own = seats.find((seat) => seat === game.value.my_seat);
  const offered = own ? [own] : seats.slice(0, 3).reverse();
  const choices = offered.map((seat) =>
    own ? t("playOn.button") : t("playOn.as", { name: seatName(game.value, seat) }),
  );
  const choice = await ask(t("playOn.question", { turn: from }), [t("playOn.meaning")], choices);
  return offered[choices.indexOf(choice ?? "")];
}

export const playOn = defineCommand<[turn: number, seat?: number], "api" | "game">({
  name: "playon",
  help: t("commands.playOn.help"),
  params: [numberParam("TURN", 1), optional(numberParam("SEAT", 1))],
  whyNot: ({ game }) => (game.value.result ? undefined : t("commands.guard.notOver")),
  async run(parts, from, given) {
    const seat = given ?? (await askSeat(parts, from));
    if (seat === undefined) return undefined;
    await ensureUser();
    const request = { params: parts.api.params, body: { turn: from, seat } };
    goToGame((await http.create("/games/{id}/play-on", request)).id);
    return undefined;
  },
});

export const skip = defineCommand<[], "pastTurns">({
  name: "skip",
  help: t("commands.skip.help"),
  run({ pastTurns }) {
    pastTurns.skip();
    return undefined;
  },
});

export const caughtUp = defineCommand<[], "ui">({
  name: "seen",
  help: t("commands.seen.help"),
  run({ ui }) {
    ui.setFirstUnseenTurn(undefined);
    return undefined;
  },
});

export const intel = defineCommand<[turn: number, hex: Hex], "api" | "setup" | "ui" | "viewport">({
  name: "intel",
  needsWar: true,
  help: t("commands.intel.help"),
  params: [numberParam("TURN", 1), hexParam()],
  whyNot: (parts) => (hasTab(parts, "intel") ? undefined : t("commands.intel.noScouts")),
  async run({ api, ui, viewport, setup }, turn, hex) {
    const shown = ui.snapshot.value;
    ui.showSnapshot(undefined);
    if (shown?.turn === turn && shown.hex === hex) return undefined;

    const { grid } = setup.hexMap;
    const sent = (await api.intel()).turns.find((one) => one.turn === turn);
    const snapshot = sent?.snapshots.find(({ to }) => grid.at(to) === hex);
    if (!snapshot) throw new Refusal(t("commands.intel.missing", { turn }));
    ui.showSnapshot({ turn, hex, sightings: snapshot.hexes });
    ui.setPanelOpen(false);
    viewport.reveal(grid.centre(hex));
    return t("commands.intel.done", { place: placeName(setup.hexMap, hex), turn });
  },
});
