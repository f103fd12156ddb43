import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { http } from "../api/http";
import { messageOf } from "../api/refusal";
import type { Schemas } from "../api/types";
import { ask } from "../base/question";
import { toast } from "../base/toast";
import { CardFace } from "../expansions/cards/CardFace";
import { nameOf } from "../expansions/cards/names";
import { ownedCopies } from "../expansions/cards/savedDecks";
import { Portrait } from "../portraits/Portrait";
import { type Commander, goldOf } from "../site/useRoster";
import { t } from "../text/t";
import { Choice } from "../ui/forms";
import { useAction } from "../ui/hooks";
import { nameOfLook, previewOf, wearing } from "./lookNames";
import { Gold, type PageProps } from "./parts";

type Listed = Schemas["Shop"]["cards"][number];

/** Gives the words that confirm it, if any. */
type Deal = () => Promise<string | undefined>;

/** A deal's result comes as a toast, since its button may be far down the page. */
function useDeal({ reload }: PageProps): [isBusy: boolean, (deal: Deal) => void] {
  const action = useAction();
  async function carryOut(deal: Deal): Promise<void> {
    try {
      const result = await deal();
      if (result) toast(result);
    } catch (error) {
      toast(messageOf(error), true);
    }
    reload();
  }
  return [action.busy, (deal) => action.run(() => carryOut(deal))];
}

interface BuyProps {
  commander: Commander;
  name: string;
  price: number;
  isBusy: boolean;
  onBuy(): void;
}

function BuyButton({ commander, name, price, isBusy, onBuy }: BuyProps): JSX.Element {
  return (
    <button
      type="button"
      aria-label={t("shop.buyNamed", { name, price })}
      class={goldOf(commander) < price ? "too-dear" : undefined}
      disabled={isBusy}
      onClick={onBuy}
    >
      {t("shop.buyFor", { price })}
    </button>
  );
}

function CardForSale(props: PageProps & { listed: Listed }): JSX.Element {
  const { commander, content, listed } = props;
  const { card, price, offer } = listed;
  const [isBusy, carryOut] = useDeal(props);
  const { earned = 0, bought = 0 } = commander.cards.find((one) => one.card === card) ?? {};
  const [params, name] = [{ path: { id: commander.id } }, nameOf(card)];

  async function buy(): Promise<string | undefined> {
    let usesBought = commander.gold.bought > 0;
    if (usesBought && goldOf(commander) >= price) {
      const withBought = t("shop.withBought");
      const ways =
        commander.gold.earned >= price ? [withBought, t("shop.withEarned")] : [withBought];
      const way = await ask(
        t("shop.buyQuestion", { name, price }),
        [t("shop.boughtWarning")],
        ways,
      );
      if (!way) return undefined;
      usesBought = way === withBought;
    }
    await http.create("/me/commanders/{id}/buy", { params, body: { card, bought: usesBought } });
    return t("shop.bought", { name });
  }

  async function sell(): Promise<string | undefined> {
    if (
      !(await ask(
        t("shop.sellQuestion", { name, offer }),
        [t("shop.sellWarning", { price })],
        [t("shop.sell")],
      ))
    )
      return undefined;
    await http.create("/me/commanders/{id}/sell", { params, body: { card, bought: bought > 0 } });
    return t("shop.sold", { name });
  }

  return (
    <li class="stack tight">
      <CardFace card={content.card(card)} />
      <small>{t("shop.owned", { copies: ownedCopies(commander, card) })}</small>
      <BuyButton {...{ commander, name, price, isBusy }} onBuy={() => carryOut(buy)} />
      {earned + bought > 0 && (
        <button
          type="button"
          class="plain"
          aria-label={t("shop.sellNamed", { name, offer })}
          disabled={isBusy}
          onClick={() => carryOut(sell)}
        >
          {t("shop.sellFor", { offer })}
        </button>
      )}
    </li>
  );
}

function LookForSale(props: PageProps & { id: string; price: number | null }): JSX.Element {
  const { commander, roster, id, price } = props;
  const [isBusy, carryOut] = useDeal(props);
  const [params, name] = [{ path: { id: commander.id } }, nameOfLook(id)];
  const portrait = wearing(commander.portrait, id);
  const isWorn = JSON.stringify(portrait) === JSON.stringify(commander.portrait);

  async function wear(): Promise<undefined> {
    await http.PATCH("/me/commanders/{id}", { params, body: { portrait } });
  }

  async function buy(): Promise<string> {
    await http.create("/me/commanders/{id}/buy", { params, body: { look: id } });
    await wear();
    return t("shop.bought", { name });
  }

  function offer(): JSX.Element {
    if (roster.looks.includes(id)) {
      return (
        <button type="button" disabled={isBusy || isWorn} onClick={() => carryOut(wear)}>
          {isWorn ? t("shop.worn") : t("shop.wear")}
        </button>
      );
    }
    if (price === null) return <a href="/quests">{t("shop.fromQuest")}</a>;
    return <BuyButton {...{ commander, name, price, isBusy }} onBuy={() => carryOut(buy)} />;
  }

  return (
    <li class="stack tight">
      <Portrait looks={previewOf(commander.portrait, id)} />
      <strong>{name}</strong>
      {offer()}
    </li>
  );
}

export function ShopPage(props: PageProps): JSX.Element {
  const [shelf, setShelf] = useState<"cards" | "looks">("cards");
  const { cards, looks } = props.shop;
  return (
    <section class="card stack collection-of" aria-label={t("shop.title")}>
      <div class="row bottom">
        <Choice<typeof shelf>
          label={t("shop.shelf")}
          options={[
            ["cards", t("shop.cards")],
            ["looks", t("shop.looks")],
          ]}
          value={shelf}
          onChange={setShelf}
        />
        <p class="muted shelf-about">
          {shelf === "cards" ? t("shop.cardsAbout") : t("shop.looksAbout")}
        </p>
      </div>
      {shelf === "cards" ? (
        <ul class="card-grid">
          {[...cards]
            .sort((one, other) => one.price - other.price)
            .map((listed) => (
              <CardForSale key={listed.card} {...props} listed={listed} />
            ))}
        </ul>
      ) : (
        <ul class="card-grid looks-for-sale">
          {looks.map(
            (look) => look.price !== 0 && <LookForSale key={look.id} {...props} {...look} />,
          )}
        </ul>
      )}
      <p class="gold-left">
        <Gold amount={goldOf(props.commander)} />
      </p>
    </section>
  );
}
