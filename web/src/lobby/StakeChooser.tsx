import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { http } from "../api/http";
import type { Game, Schemas } from "../api/types";
import { me } from "../session/session";
import { useRoster } from "../site/useRoster";
import { formatList } from "../text/format";
import { linkTag, rich } from "../text/rich";
import { t } from "../text/t";
import { Failure, Form, NumberField, Select } from "../ui/forms";
import { useAction } from "../ui/hooks";
import { ownPlayer } from "./describe";
import { nameOfStake } from "./nameOfStake";

export type StakeChoice = Schemas["StakeChoice"];

interface Props {
  game: Game;
  /** What one who has yet to join will take along. */
  brought: StakeChoice;
  onBring(stake: StakeChoice): void;
}

function Choices({ game, brought, onBring }: Props): JSX.Element | null {
  const staked = game.mine?.stake;
  const { roster, commander } = useRoster(game.mine?.commander, [JSON.stringify(staked)]);
  const [edited, setEdited] = useState<StakeChoice>();
  const action = useAction();
  if (!roster) return null;
  if (!commander || me.value?.kind !== "person")
    return (
      <p>{rich("stakes.needs", { link: linkTag(commander ? "/account" : "/me/commanders") })}</p>
    );

  const isSeated = ownPlayer(game)?.invited === false;
  const least = game.stakes?.least ?? 1;
  const choice = isSeated ? (edited ?? { card: staked?.card, gold: staked?.gold }) : brought;
  const choose = isSeated ? setEdited : onBring;
  const mostGold = commander.gold.earned + (staked?.gold ?? 0);
  const cards = commander.cards.filter(({ earned, price }) => earned > 0 && price >= least);
  const options = new Map<string, string>([["", t("stakes.nothing")]]);
  if (mostGold >= least) options.set("gold", t("stakes.gold"));
  for (const { card, name } of [...cards, staked ?? {}] as Schemas["Stake"][])
    if (card && name) options.set(card, name);

  async function save(): Promise<void> {
    await http.PUT("/games/{id}/stake", { params: { path: { id: game.id } }, body: choice });
  }

  const isChanged = choice.card !== staked?.card || choice.gold !== staked?.gold;
  return (
    <Form class="stack tight" onSubmit={() => isSeated && action.run(save)}>
      <div class="row bottom">
        <Select
          label={t("stakes.own")}
          options={[...options]}
          value={choice.card ?? (choice.gold === undefined ? "" : "gold")}
          onChange={(kind) =>
            choose(kind === "gold" ? { gold: least } : { card: kind || undefined })
          }
        />
        {choice.gold !== undefined && (
          <NumberField
            label={t("stakes.amount", { most: mostGold })}
            min={least}
            max={mostGold}
            value={choice.gold}
            onChange={(gold) => choose({ gold })}
          />
        )}
        {isSeated && isChanged && (
          <button type="submit" class="primary" disabled={action.busy}>
            {choice.card || choice.gold !== undefined ? t("stakes.place") : t("stakes.withdraw")}
          </button>
        )}
      </div>
      {options.size === 1 && <small>{t("stakes.nothingToStake", { least })}</small>}
      <Failure error={action.error} />
    </Form>
  );
}

export function StakeChooser(props: Props): JSX.Element {
  const { held = [] } = props.game.stakes ?? {};
  return (
    <section class="card stack tight" aria-labelledby="stakes">
      <h2 id="stakes">{t("stakes.title")}</h2>
      <p role="status">
        {held.length > 0
          ? t("stakes.held", { list: formatList(held.map(nameOfStake)) })
          : t("stakes.noneYet")}
      </p>
      {(ownPlayer(props.game) || props.game.players.length < props.game.seats) && (
        <Choices {...props} />
      )}
    </section>
  );
}
