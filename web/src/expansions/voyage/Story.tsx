import type { JSX } from "preact";
import type { Schemas } from "../../api/types";
import type { PartName, WithParts } from "../../game/commands/parts";
import { CommandButton } from "../../game/widgets/CommandButton";
import { t } from "../../text/t";
import { Changes, Drawing } from "./Amounts";
import type { Book, Choice, LogEntry, OpenScene } from "./book";
import type { WithVoyage } from "./commands";
import { Face } from "./Face";
import { nameOf, officers } from "./names";
import { drafted, forecastOf, rounded, type Ship, seenIn } from "./ship";
import { whyClosed } from "./words";

type Props = WithParts<PartName> & WithVoyage & { ship: Ship; open: OpenScene };

/** What was chosen, and what came of it. */
export function Outcome({ book, entry }: { book: Book; entry: LogEntry }): JSX.Element {
  const { answer, outcome, change } = book.tell(entry);
  return (
    <div class={entry.failed ? "story-outcome failed" : "story-outcome"}>
      {answer && <b>{t("voyage.story.answered", { answer, failed: entry.failed })}</b>}
      <p>{outcome}</p>
      <Changes change={change} />
    </div>
  );
}

function Terms({
  choice,
  prospect,
}: {
  choice: Choice;
  prospect?: Schemas["ChoiceProspect"];
}): JSX.Element {
  const { cost = {}, check, needs, safe, outcome } = choice;
  const charters = outcome.change?.charters ?? 0;
  return (
    <span class="ship-chips">
      {check && (
        <span class="chance">
          {t("voyage.story.chance", { crew: nameOf(check.crew), chance: prospect?.chance ?? 0 })}
        </span>
      )}
      {check?.flee && <span>{t("voyage.story.flee")}</span>}
      {Object.entries(cost).map(([name, amount]) => (
        <span key={name} class="loss">
          <Drawing of={name} />
          {t("voyage.story.cost", { name: nameOf(name), amount })}
        </span>
      ))}
      {needs?.station && <span>{t("voyage.story.mans", { station: nameOf(needs.station) })}</span>}
      {charters > 0 && (
        <span class="gain">
          <Drawing of="charters" />
          {t("voyage.story.charters", { charters, isSure: !check })}
        </span>
      )}
      {outcome.next && <span>{t("voyage.story.takesTurn")}</span>}
      {safe && <span>{t("voyage.story.safe")}</span>}
    </span>
  );
}

function ChoiceButton({
  parts,
  voyage,
  commands,
  ship,
  open,
  choice,
}: Props & { choice: Choice }): JSX.Element {
  const seen = seenIn(parts.position.value);
  const isOwn = (one: { choice: string }): boolean => one.choice === choice.id;
  const prospect = forecastOf(parts)?.choices.find(isOwn) ?? seen.choices.find(isOwn);
  const reason = prospect && prospect.closed?.lacks !== "station" ? whyClosed(prospect) : undefined;
  return (
    <CommandButton
      parts={parts}
      command={commands.choose}
      args={[choice.id]}
      disabledReason={reason}
      title={undefined}
      aria-pressed={drafted(parts, "choose")?.choice === choice.id}
    >
      <b>{voyage.book.say(open.event, open.scene, choice.id)}</b>
      <span class="advisers" aria-hidden="true">
        {seen.advice.filter(isOwn).map(({ officer }) => (
          <Face key={officer} crew={officer} faith={rounded(ship.crews[officer].faith)} />
        ))}
      </span>
      <Terms choice={choice} prospect={prospect} />
      {reason && <small class="closed">{reason}</small>}
    </CommandButton>
  );
}

/** The open scene, its advice and its choices. */
export function Scene(props: Props): JSX.Element {
  const { parts, voyage, ship, open } = props;
  const [{ book }, { event, scene }] = [voyage, open];
  return (
    <>
      <p class="story-text">{book.say(event, scene)}</p>
      <ul class="story-advice">
        {seenIn(parts.position.value).advice.map(({ officer, is_wary }) => (
          <li key={officer}>
            <Face crew={officer} faith={rounded(ship.crews[officer].faith)} />
            <p>
              <b>{officers[officer].name}</b>{" "}
              <q>{is_wary ? officers[officer].wary : book.say(event, scene, "advice", officer)}</q>
            </p>
          </li>
        ))}
      </ul>
      <div class="story-choices">
        {book.choices(open).map((choice) => (
          <ChoiceButton key={choice.id} {...props} choice={choice} />
        ))}
      </div>
    </>
  );
}
