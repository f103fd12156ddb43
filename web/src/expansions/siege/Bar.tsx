import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { panel } from "../../game/commands/looking";
import type { PartName, WithParts } from "../../game/commands/parts";
import { deselect } from "../../game/commands/picking";
import { skip } from "../../game/commands/reviewing";
import { Banner } from "../../game/widgets/Banner";
import { CommandButton } from "../../game/widgets/CommandButton";
import { formatList, joinWithCommas } from "../../text/format";
import { t } from "../../text/t";
import { useDerived } from "../../ui/hooks";
import { Icon } from "../../ui/Icon";
import { Picture } from "../Picture";
import { Amount } from "./Amount";
import { PackPicture, packsOf } from "./ComingWaves";
import { currentTrial, type Own } from "./commands";
import { spellDrawings } from "./drawings";
import { isDrafting, leftOver, seenIn, waveOf } from "./field";
import { speeds } from "./siege";
import { describeTrial, packName, spellName, summarise, total } from "./words";

type Props = WithParts<PartName> & Own;

function PlaybackBar({ parts, siege, commands }: Props): JSX.Element {
  const lives = useDerived(() => {
    const [playback, tick] = [parts.pastTurns.playback.value, siege.wholeTick.value];
    const lost = waveOf(playback?.report)?.creeps.map((creep) =>
      creep.leaves <= tick ? creep.lives : 0,
    );
    return playback ? Math.max(0, seenIn(playback.before.view).lives - total(lost ?? [])) : 0;
  });
  return (
    <section class="siege-bar" aria-label={t("siege.bar.playback")}>
      <Amount of="life" count={lives} />
      {speeds.map((speed) => (
        <CommandButton
          key={speed}
          parts={parts}
          command={commands.speed}
          args={[String(speed)]}
          aria-pressed={speed === siege.speed.value}
        >
          {t("siege.bar.times", { speed })}
        </CommandButton>
      ))}
      <CommandButton parts={parts} command={skip}>
        {t("banner.playback.skip")}
      </CommandButton>
    </section>
  );
}

function StoresBar({ parts, siege }: Props): JSX.Element {
  const { lives, seats, coming } = seenIn(parts.shown.value.view);
  const own = isDrafting(parts)
    ? leftOver(siege.catalogue, parts)
    : seats.find(({ seat }) => seat === parts.setup.seat);
  const packs = coming[0] ? packsOf(coming[0]) : [];
  return (
    <section class="siege-bar" aria-label={t("siege.bar.stores")}>
      <Amount of="life" count={lives} />
      {own && <Amount of="gold" count={own.gold} />}
      {own && <Amount of="mana" count={own.mana} />}
      {packs.length > 0 && parts.playing.value && (
        <CommandButton
          parts={parts}
          command={panel}
          args={["orders"]}
          class="next-wave"
          aria-label={t("siege.bar.next", { names: formatList(packs.map(packName)) })}
        >
          {packs.slice(0, 3).map((pack) => (
            <PackPicture key={pack.creep} pack={pack} />
          ))}
        </CommandButton>
      )}
    </section>
  );
}

/** The most pressing of what there is to say before a wave. */
function Remark({ parts, siege }: Props): JSX.Element | null {
  const { ui, previewer, pastTurns, draft } = parts;
  const [trial, lost] = [
    currentTrial(siege, parts),
    previewer.preview.value?.siege?.lost_sites ?? [],
  ];
  const spell = siege.catalogue.spell(ui.tool.value);
  if (spell) {
    return (
      <Banner text={t("siege.spell.choose")}>
        <CommandButton parts={parts} command={deselect}>
          {t("common.goBack")}
        </CommandButton>
      </Banner>
    );
  }
  if (lost.length > 0)
    return (
      <Banner
        tone="warn"
        text={t("siege.lostSites", { places: joinWithCommas(lost.map(String)) })}
      />
    );
  if (trial)
    return <Banner tone={total(trial.lost) > 0 ? "warn" : undefined} text={describeTrial(trial)} />;

  const report = pastTurns.latest.value;
  const isFresh = draft.orderSet.value.size === 0 && !ui.selection.value && !ui.panelOpen.value;
  if (!report || !isFresh || ui.firstUnseenTurn.value !== undefined) return null;
  return (
    <button type="button" class="last-wave" onClick={() => parts.runner.run(panel, "report")}>
      {summarise(report)}
    </button>
  );
}

export function Bar(props: Props): JSX.Element {
  const { parts } = props;
  const game = parts.game.value;
  // The game changes when another player saves, and the preview then shows that list.
  useEffect(() => {
    if (game.seats > 1) parts.previewer.askAgain();
  }, [game]);

  if (parts.pastTurns.playback.value) return <PlaybackBar {...props} />;
  return (
    <>
      <StoresBar {...props} />
      {isDrafting(parts) && <Remark {...props} />}
    </>
  );
}

export function Tools({ parts, siege, commands }: Props): JSX.Element {
  return (
    <>
      {siege.catalogue.content.spells.map(({ id }) => (
        <CommandButton
          key={id}
          parts={parts}
          command={commands.cast}
          args={[id]}
          aria-pressed={parts.ui.tool.value === id}
        >
          <Picture shapes={spellDrawings[id] ?? []} />
          {spellName(id)}
        </CommandButton>
      ))}
      <CommandButton parts={parts} command={commands.forecast}>
        <Icon name="scout" />
        {t("siege.forecast.button")}
      </CommandButton>
    </>
  );
}
