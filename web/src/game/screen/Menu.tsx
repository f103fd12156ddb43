import type { JSX } from "preact";
import { weekdayName } from "../../base/times";
import { hasKnownStart, paceOf, whyUnrated } from "../../lobby/describe";
import { LibraryCredit } from "../../maps/library/Credits";
import { me } from "../../session/session";
import { hasWar } from "../../site/expansionOffers";
import { SignInLink } from "../../site/MembersOnly";
import { SoundSwitch } from "../../site/SettingsForm";
import { formatList, joinWithDots } from "../../text/format";
import { t } from "../../text/t";
import { Dialog } from "../../ui/Dialog";
import { Choice } from "../../ui/forms";
import type { Command } from "../commands/command";
import { open } from "../commands/looking";
import { draw, pause, resign, resolve, resume } from "../commands/managing";
import type { WindowProps } from "../commands/parts";
import { onMiss, rematch, voteEnd, votePause } from "../commands/voting";
import { playerAt } from "../model/naming";
import { ArrangedLink } from "./ArrangedLink";

const missChoices = [
  ["account", t("menu.miss.account")],
  ["nothing", t("menu.miss.nothing")],
  ["defend", t("menu.miss.defend")],
  ["plans", t("menu.miss.plans")],
  ["bot", t("menu.miss.bot")],
] as const;

const missHints = {
  account: t("menu.miss.accountHint"),
  nothing: t("menu.miss.nothingHint"),
  defend: t("menu.miss.defendHint"),
  plans: t("absence.plansHint"),
  bot: t("menu.miss.botHint"),
};

export function Menu({ parts, onClose }: WindowProps<"game" | "playing" | "runner">): JSX.Element {
  const game = parts.game.value;
  const own = playerAt(game, game.my_seat);
  const isWar = hasWar(game.rules);
  const miss = game.mine?.on_miss ?? "account";
  const chooseMiss = (choice: typeof miss) => parts.runner.run(onMiss, choice);

  /** Left out if it cannot be done. */
  function item<Args extends unknown[]>(words: string, command: Command<Args>, ...args: Args) {
    const choose = (): void => {
      onClose();
      void parts.runner.run(command, ...args);
    };
    return (
      !parts.runner.whyNot(command) && (
        <button type="button" onClick={choose}>
          {words}
        </button>
      )
    );
  }

  const facts = [
    t("gameList.players", { seats: game.seats }),
    paceOf(game),
    t("menu.mapSize", { width: game.map.width, height: game.map.height }),
    game.rules.fog && t("gameList.fog"),
    game.rules.teams.length > 0 && t("menu.teams"),
    game.anonymous && t("gameList.anonymous"),
    game.rated && t("gameList.rated"),
    game.unrated_cause && t("menu.notRated", { cause: whyUnrated(game) ?? "" }),
    hasKnownStart(game) && t("menu.knownStart"),
    game.quiet?.from &&
      t("menu.quietHours", {
        from: game.quiet.from,
        to: game.quiet.to ?? "",
        zone: game.quiet.zone,
      }),
    !!game.quiet?.days?.length &&
      t("menu.quietDays", { list: formatList(game.quiet.days.map(weekdayName)) }),
    !game.early && t("menu.neverEarly"),
    !game.suggest && t("menu.noSuggest"),
  ];
  return (
    <Dialog title={game.name} onClose={onClose}>
      <p class="hint">{joinWithDots(facts)}</p>
      {game.map.library && <LibraryCredit id={game.map.library} />}
      <div class="game-menu">
        {!me.value && <SignInLink class="button">{t("common.signIn")}</SignInLink>}
        <ArrangedLink game={game} class="button" />
        {item(t("menu.help"), open, "help")}
        {item(t("rules.title"), open, "rules")}
        {item(t("common.settings"), open, "settings")}
        {item(t("common.share"), open, "share")}
        {item(t("common.console"), open, "console")}
        {(game.result || !(game.rules.fog || game.secret_seed_hash)) && (
          <a
            class="button"
            href={`/api/v1/games/${game.id}/record`}
            download="hexmarch-record.json"
          >
            {t("menu.record")}
          </a>
        )}
      </div>
      <div class="game-menu">
        {game.pause ? item(t("menu.resume"), resume) : item(t("menu.pause"), pause)}
        {item(t("menu.resolve"), resolve)}
        {isWar && item(own?.draw ? t("menu.withdrawDraw") : t("menu.offerDraw"), draw)}
        {!game.may_manage &&
          item(own?.pause_seconds ? t("menu.withdrawPauseVote") : t("menu.votePause"), votePause)}
        {item(game.mine?.end ? t("menu.withdrawEndVote") : t("menu.voteEnd"), voteEnd)}
        {item(t("menu.resign"), resign)}
        {item(t("common.rematch"), rematch)}
      </div>
      <SoundSwitch />
      {parts.playing.value && game.turn_seconds > 0 && (
        <div class="stack tight">
          <Choice
            label={t("menu.miss.label")}
            options={missChoices.filter(
              ([choice]) => isWar || (choice !== "defend" && choice !== "plans"),
            )}
            value={miss}
            onChange={chooseMiss}
          />
          <small>{missHints[miss]}</small>
        </div>
      )}
    </Dialog>
  );
}
