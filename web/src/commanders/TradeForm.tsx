import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { http } from "../api/http";
import type { Schemas } from "../api/types";
import { CopyStepper } from "../expansions/cards/CopyStepper";
import { type Content, copiesIn, type Deck, withCopies } from "../expansions/cards/content";
import type { Commander } from "../site/useRoster";
import { t } from "../text/t";
import { Dialog } from "../ui/Dialog";
import { Failure, Form, NumberField } from "../ui/forms";
import { useAction, useLoaded } from "../ui/hooks";
import { CardLine } from "./parts";

type Goods = Schemas["Goods"];
type Trade = Schemas["Trade"];

interface SideProps {
  title: string;
  content: Content;
  /** The cards that this side could give. */
  tradable: Deck;
  goldLabel: string;
  mostGold: number;
  goods: Goods;
  onChange(goods: Goods): void;
}

function Side({
  title,
  content,
  tradable,
  goldLabel,
  mostGold,
  goods,
  onChange,
}: SideProps): JSX.Element {
  const ids = [...new Set([...tradable, ...goods.cards].map(({ card }) => card))];
  return (
    <fieldset class="stack tight" aria-label={title}>
      <h3>{title}</h3>
      <NumberField
        label={goldLabel}
        min={0}
        max={mostGold}
        value={goods.gold}
        onChange={(gold) => onChange({ ...goods, gold })}
      />
      {ids.length === 0 && <p class="muted">{t("trades.noCards")}</p>}
      <ul class="card-lines">
        {ids.map((id) => (
          <CardLine key={id} content={content} id={id}>
            <CopyStepper
              id={id}
              deck={goods.cards}
              mostOf={() => copiesIn(tradable, id)}
              setCopies={(_, copies) =>
                onChange({ ...goods, cards: withCopies(goods.cards, id, copies) })
              }
            />
          </CardLine>
        ))}
      </ul>
    </fieldset>
  );
}

interface Props {
  commander: Commander;
  content: Content;
  /** The other account's name. */
  to: string;
  /** The offer to change, if any. */
  trade?: Trade;
  onClose(): void;
}

const nothing: Goods = { gold: 0, cards: [] };

export function TradeForm({ commander, content, to, trade, onClose }: Props): JSX.Element {
  const [give, setGive] = useState(trade?.give ?? nothing);
  const [get, setGet] = useState(trade?.get ?? nothing);
  const action = useAction();
  const other = useLoaded(
    () => http.GET("/users/{id}/commander", { params: { path: { id: to } } }),
    [to],
  );

  async function send(): Promise<void> {
    if (trade) {
      const params = { path: { id: trade.id } };
      await http.PUT("/me/trades/{id}", { params, body: { revision: trade.revision, give, get } });
    } else {
      await http.create("/me/trades", { body: { commander: commander.id, to, give, get } });
    }
    onClose();
  }

  return (
    <Dialog title={t("trades.with", { name: to })} class="wide" onClose={onClose}>
      <Failure error={other.error} />
      {other.value?.commander === null && <p>{t("trades.nobody", { name: to })}</p>}
      {other.value?.commander && (
        <Form onSubmit={() => action.run(send)}>
          <div class="trade-sides">
            <Side
              title={t("trades.youGive")}
              content={content}
              tradable={commander.cards.flatMap(({ card, earned }) =>
                earned > 0 ? { card, copies: earned } : [],
              )}
              goldLabel={t("trades.ownGold", { gold: commander.gold.earned })}
              mostGold={commander.gold.earned}
              goods={give}
              onChange={setGive}
            />
            <Side
              title={t("trades.youGet")}
              content={content}
              tradable={other.value.tradable}
              goldLabel={t("trades.theirGold")}
              mostGold={100_000}
              goods={get}
              onChange={setGet}
            />
          </div>
          <Failure error={action.error} />
          <div class="row end">
            <small class="grow">{t("trades.sendAbout")}</small>
            <button type="submit" class="primary" disabled={action.busy}>
              {t("trades.send")}
            </button>
          </div>
        </Form>
      )}
    </Dialog>
  );
}
