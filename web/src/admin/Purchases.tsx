import type { JSX } from "preact";
import { http } from "../api/http";
import { PurchaseRow } from "../commanders/purchases";
import { t } from "../text/t";
import { usePaged } from "../ui/hooks";
import { List } from "../ui/List";

export function Purchases(): JSX.Element {
  const purchases = usePaged(async (query) => {
    const page = await http.GET("/admin/purchases", { params: { query } });
    return [page.purchases, page.next];
  }, []);

  return (
    <section class="card stack" aria-labelledby="purchases">
      <h2 id="purchases">{t("admin.purchases.title")}</h2>
      <p class="muted">{t("admin.purchases.about")}</p>
      <List
        of={purchases}
        empty={t("admin.purchases.empty")}
        row={(purchase) => <PurchaseRow purchase={purchase} forAdmin />}
      />
    </section>
  );
}
