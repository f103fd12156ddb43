import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { useLocation } from "preact-iso";
import { http } from "../api/http";
import { messageOf } from "../api/refusal";
import type { Schemas } from "../api/types";
import { dateAndTime } from "../base/times";
import { toast } from "../base/toast";
import { Portrait } from "../portraits/Portrait";
import { me } from "../session/session";
import { t } from "../text/t";
import { Failure, Field, Form } from "../ui/forms";
import { useLoaded } from "../ui/hooks";
import { PeopleOnly } from "./PeopleOnly";
import { GoodsList, isEmpty, type PageProps } from "./parts";
import { TradeForm } from "./TradeForm";

type Trade = Schemas["Trade"];

function Offer(props: PageProps & { trade: Trade; onEdit(): void }): JSX.Element {
  const { trade, content, roster, reload, onEdit } = props;
  const { user, portrait } = trade.with;
  const params = { path: { id: trade.id } };
  const own = roster.commanders.find(({ id }) => id === trade.commander)?.name ?? "";
  const act = (work: Promise<unknown>): Promise<void> =>
    work.catch((error) => toast(messageOf(error), true)).then(reload);

  async function accept(): Promise<void> {
    await http.POST("/me/trades/{id}/confirm", { params, body: { revision: trade.revision } });
    toast(t("trades.done"));
  }

  const side = (title: string, goods: Schemas["Goods"]): JSX.Element => (
    <section class="stack tight" aria-label={title}>
      <h3 class="overline">{title}</h3>
      {isEmpty(goods) ? (
        <p class="muted">{t("trades.nothing")}</p>
      ) : (
        <GoodsList content={content} goods={goods} />
      )}
    </section>
  );
  return (
    <li class="card stack">
      <div class="commander-label">
        <Portrait looks={portrait} />
        <span>
          <h2>
            {trade.confirmed
              ? t("trades.waitsFor", { name: user.name })
              : t("trades.from", { name: user.name })}
          </h2>
          <small>
            {t("trades.between", {
              own,
              other: trade.with.commander,
              time: dateAndTime(trade.expires_at),
            })}
          </small>
        </span>
      </div>
      <div class="columns pairs">
        {side(t("trades.youGive"), trade.give)}
        {side(t("trades.youGet"), trade.get)}
      </div>
      <div class="row">
        {!trade.confirmed && (
          // By revision, so that the focus does not stay on it when the offer changes.
          <button key={trade.revision} type="button" class="primary" onClick={() => act(accept())}>
            {t("trades.accept")}
          </button>
        )}
        <button type="button" onClick={onEdit}>
          {t("trades.change")}
        </button>
        <button
          type="button"
          class="danger"
          onClick={() => act(http.DELETE("/me/trades/{id}", { params }))}
        >
          {trade.confirmed ? t("trades.withdraw") : t("join.decline")}
        </button>
      </div>
    </li>
  );
}

/** `?with=NAME` begins an offer. */
export function TradesPage(props: PageProps): JSX.Element {
  const { roster, commander, content, reload } = props;
  const { query } = useLocation();
  const [edited, setEdited] = useState<{ to: string; trade?: Trade } | undefined>(
    query.with ? { to: query.with } : undefined,
  );
  const list = useLoaded(() => http.GET("/me/trades"), [roster]);
  // An offer that changed under the reader's finger could be accepted unread. So one that is on
  // show stays as it is until the reader acts, and its old revision is then refused.
  const onShow = useRef(new Map<string, Trade>()).current;
  const shown = list.value?.trades.map((one) => onShow.get(one.id) ?? one);
  useEffect(() => {
    for (const one of shown ?? []) if (!one.confirmed) onShow.set(one.id, one);
  }, [list.value]);
  const refresh = (): void => {
    onShow.clear();
    reload();
  };
  if (me.value?.kind !== "person") return <PeopleOnly />;

  return (
    <>
      <Failure error={list.error} />
      {shown?.length === 0 && <p class="muted">{t("trades.none")}</p>}
      <ul class="offers" aria-label={t("trades.open")}>
        {shown?.map((trade) => (
          <Offer
            key={trade.id}
            {...props}
            reload={refresh}
            trade={trade}
            onEdit={() => setEdited({ to: trade.with.user.name, trade })}
          />
        ))}
      </ul>
      <Form class="card stack" onSubmit={(field) => setEdited({ to: field("to").trim() })}>
        <p class="muted">{t("trades.about")}</p>
        <div class="row bottom">
          <Field label={t("trades.to")} name="to" required maxLength={24} />
          <button type="submit">{t("trades.begin")}</button>
        </div>
      </Form>
      {edited && (
        <TradeForm
          {...edited}
          commander={
            roster.commanders.find(({ id }) => id === edited.trade?.commander) ?? commander
          }
          content={content}
          onClose={() => {
            setEdited(undefined);
            refresh();
          }}
        />
      )}
    </>
  );
}
