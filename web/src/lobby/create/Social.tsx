import type { JSX } from "preact";
import { t } from "../../text/t";
import { Check, Choice, Select } from "../../ui/forms";
import { allowsSuggest, type ChoicesProps, isRated } from "./choices";
import { Fold } from "./Fold";

const talks = [
  ["all", t("create.social.chat")],
  ["signals", t("create.social.signalsOnly")],
  ["none", t("create.social.noTalk")],
] as const;

const ratings = [
  [null, t("create.social.ratedByDefault")],
  [true, t("common.yes")],
  [false, t("common.no")],
] as const;

const reliabilities = [
  [0, t("create.social.anyReliability")] as const,
  ...[70, 80, 90, 95].map(
    (least) => [least, t("create.social.leastReliability", { least })] as const,
  ),
];

/** Who may join, and on what footing. */
export function Social({ choices, change }: ChoicesProps): JSX.Element {
  const summary = [
    choices.private ? t("create.social.private") : t("create.social.public"),
    choices.anonymous && t("gameList.anonymous"),
    {
      all: t("create.social.chatSummary"),
      signals: t("create.social.signalsSummary"),
      none: t("create.social.noTalkSummary"),
    }[choices.talk],
    isRated(choices) ? t("gameList.rated") : t("create.social.unratedSummary"),
    !allowsSuggest(choices) && t("menu.noSuggest"),
    choices.minReliability > 0 &&
      t("create.social.reliabilitySummary", { minReliability: choices.minReliability }),
  ];
  return (
    <Fold title={t("create.social.title")} summary={summary}>
      <Check
        label={t("create.social.private")}
        hint={t("create.social.privateHint")}
        value={choices.private}
        onChange={(on) => change({ private: on })}
      />
      <Check
        label={t("create.social.anonymous")}
        hint={t("create.social.anonymousHint")}
        value={choices.anonymous}
        onChange={(anonymous) => change({ anonymous })}
      />
      <Choice
        label={t("create.social.talk")}
        options={talks}
        value={choices.talk}
        onChange={(talk) => change({ talk })}
      />
      <div class="columns">
        <Select
          label={t("create.social.rated")}
          options={ratings}
          value={choices.rated}
          onChange={(rated) => change({ rated })}
        />
        <Select
          label={t("create.social.reliability")}
          options={reliabilities}
          value={choices.minReliability}
          onChange={(minReliability) => change({ minReliability })}
        />
      </div>
      <Check
        label={t("create.social.suggest")}
        hint={t("create.social.suggestHint")}
        value={allowsSuggest(choices)}
        onChange={(suggest) => change({ suggest })}
      />
    </Fold>
  );
}
