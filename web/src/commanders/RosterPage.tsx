import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { http } from "../api/http";
import { ask } from "../base/question";
import { CardFace } from "../expansions/cards/CardFace";
import { ownedCopies } from "../expansions/cards/savedDecks";
import { CommanderLabel } from "../portraits/CommanderLabel";
import { type Commander, goldOf } from "../site/useRoster";
import { joinWithDots } from "../text/format";
import { t } from "../text/t";
import { Dialog } from "../ui/Dialog";
import { Failure } from "../ui/forms";
import { useAction } from "../ui/hooks";
import { CommanderForm } from "./CommanderForm";
import { Experience, Gold, type PageProps } from "./parts";

function CommanderCard(props: {
  commander: Commander;
  onEdit(): void;
  reload(): void;
}): JSX.Element {
  const { commander, onEdit, reload } = props;
  const action = useAction();
  const params = { path: { id: commander.id } };
  const change = (work: () => Promise<unknown>): Promise<void> =>
    action.run(() => work().then(reload));

  async function remove(): Promise<void> {
    const title = t("common.confirmDelete", { name: commander.name });
    const loss = t("commanders.deleteWarning", { gold: goldOf(commander) });
    if (await ask(title, [loss], [t("common.delete")]))
      await http.DELETE("/me/commanders/{id}", { params });
  }

  return (
    <li class="card stack tight commander-card" data-active={commander.active || undefined}>
      <CommanderLabel
        commander={commander}
        note={commander.active ? t("commanders.active") : undefined}
      />
      <Experience commander={commander} />
      <p class="row">
        <Gold amount={goldOf(commander)} />
        {commander.gold.bought > 0 && (
          <small>{t("commanders.ofWhichBought", { gold: commander.gold.bought })}</small>
        )}
      </p>
      <Failure error={action.error} />
      <div class="row">
        {!commander.active && (
          <button
            type="button"
            onClick={() =>
              change(() => http.PATCH("/me/commanders/{id}", { params, body: { active: true } }))
            }
          >
            {t("commanders.makeActive")}
          </button>
        )}
        <button type="button" onClick={onEdit}>
          {t("commanders.edit")}
        </button>
        <button type="button" class="plain danger" onClick={() => change(remove)}>
          {t("common.delete")}
        </button>
      </div>
    </li>
  );
}

function Collection({ commander, content }: PageProps): JSX.Element {
  return (
    <section class="card stack collection-of" aria-labelledby="collection">
      <div class="row">
        <h2 id="collection" class="title-beside">
          {t("commanders.collection", { name: commander.name })}
        </h2>
        <a class="button" href={`/decks?commander=${commander.id}`}>
          {t("commanders.decks")}
        </a>
      </div>
      <p class="muted">{t("commanders.collectionAbout")}</p>
      <ul class="card-grid">
        {commander.cards.map(({ card, earned, bought, rank, plays }) => (
          <li key={card} class="stack tight">
            <CardFace card={content.card(card)} />
            <p>
              <strong>
                {t("commanders.copiesAndRank", { copies: ownedCopies(commander, card), rank })}
              </strong>
              <br />
              <small>
                {joinWithDots([
                  t("commanders.plays", { plays }),
                  earned > 0 && t("commanders.earnedCopies", { copies: earned }),
                  bought > 0 && t("commanders.boughtCopies", { copies: bought }),
                ])}
              </small>
            </p>
          </li>
        ))}
      </ul>
    </section>
  );
}

export function RosterPage(props: PageProps): JSX.Element {
  const { roster, reload } = props;
  const [edited, setEdited] = useState<{ commander?: Commander }>();
  const close = (): void => setEdited(undefined);
  return (
    <>
      <ul class="roster" aria-label={t("commanders.title")}>
        {roster.commanders.map((one) => (
          <CommanderCard
            key={one.id}
            commander={one}
            reload={reload}
            onEdit={() => setEdited({ commander: one })}
          />
        ))}
        {roster.commanders.length < roster.most && (
          <li class="vacancy">
            <button type="button" onClick={() => setEdited({})}>
              {t("commanders.new")}
            </button>
          </li>
        )}
      </ul>
      <Collection {...props} />
      {edited && (
        <Dialog title={edited.commander?.name ?? t("commanders.new")} class="wide" onClose={close}>
          <CommanderForm
            {...props}
            commander={edited.commander}
            onDone={() => {
              close();
              reload();
            }}
          />
        </Dialog>
      )}
    </>
  );
}
