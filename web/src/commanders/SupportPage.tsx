import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { useLocation } from "preact-iso";
import { http } from "../api/http";
import { me } from "../session/session";
import { t } from "../text/t";
import { Failure } from "../ui/forms";
import { useAction, usePaged } from "../ui/hooks";
import { Icon } from "../ui/Icon";
import { List } from "../ui/List";
import { PeopleOnly } from "./PeopleOnly";
import { Gold, type PageProps } from "./parts";
import { money, PurchaseRow } from "./purchases";

/** `?purchase=ID` is where Stripe sends a buyer back. It proves nothing, so the server is asked. */
export function SupportPage({ shop, commander, reload }: PageProps): JSX.Element | null {
  const action = useAction();
  const { query } = useLocation();
  const [polls, setPolls] = useState(0);
  const purchases = usePaged(
    async (cursor) => {
      const page = await http.GET("/me/purchases", { params: { query: cursor } });
      return [page.purchases, page.next];
    },
    [polls],
  );
  const awaited = purchases.items?.find(({ id }) => id === query.purchase)?.state;
  useEffect(() => {
    if (awaited === "paid") reload();
    if (awaited !== "open") return;
    const timer = setTimeout(() => setPolls(polls + 1), Math.min(30, 1 + polls) * 1000);
    return () => clearTimeout(timer);
  }, [awaited, polls]);

  const { payments } = shop;
  if (!payments) return null;
  if (me.value?.kind !== "person") return <PeopleOnly />;

  async function pay(product: string): Promise<void> {
    const { url } = await http.create("/me/purchases", {
      body: { commander: commander.id, product },
    });
    if (url) location.assign(url);
  }

  return (
    <>
      {awaited && (
        <p class={awaited === "paid" ? "notice good" : "notice"} role="status">
          {t("support.outcome", { state: awaited })}
        </p>
      )}
      <section class="card stack" aria-label={t("support.title")}>
        <p>{t("support.about")}</p>
        <ul class="products">
          {payments.products.map(({ id, gold, price }) => (
            <li key={id} class="stack tight">
              {gold > 0 ? (
                <Gold amount={gold} />
              ) : (
                <span class="gold badge-for-sale">
                  <Icon name="crown" /> {t("support.product", { gold })}
                </span>
              )}
              <button
                type="button"
                class="primary"
                aria-label={t("support.buyNamed", {
                  name: t("support.product", { gold }),
                  money: money(price, payments),
                })}
                disabled={action.busy || (gold === 0 && commander.supporter)}
                onClick={() => action.run(() => pay(id))}
              >
                {gold === 0 && commander.supporter ? t("support.yours") : money(price, payments)}
              </button>
            </li>
          ))}
        </ul>
        <Failure error={action.error} />
        <small>{t("support.terms", { name: commander.name })}</small>
      </section>
      {Boolean(purchases.items?.length) && (
        <section class="card stack" aria-labelledby="purchases">
          <h2 id="purchases">{t("support.purchases")}</h2>
          <List of={purchases} empty="" row={(purchase) => <PurchaseRow purchase={purchase} />} />
        </section>
      )}
    </>
  );
}
