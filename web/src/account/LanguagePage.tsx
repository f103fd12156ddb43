import type { JSX } from "preact";
import { http } from "../api/http";
import { chosenLanguage, showLanguage } from "../session/language";
import { me } from "../session/session";
import { Page } from "../site/Page";
import { rich } from "../text/rich";
import { t } from "../text/t";
import { Failure } from "../ui/forms";
import { useAction } from "../ui/hooks";
import "./account.css";

/** Set by the bundler: their tags, with commas between. */
declare const LANGUAGES: string;

function ownNameOf(language: string): string {
  const name = new Intl.DisplayNames(language, { type: "language" }).of(language) ?? language;
  return name.charAt(0).toLocaleUpperCase(language) + name.slice(1);
}

export function LanguageChoice(): JSX.Element {
  const action = useAction();
  async function choose(chosen: string | null): Promise<void> {
    if (me.value) await http.PUT("/me/language", { body: { chosen } });
    showLanguage(chosen);
  }
  return (
    <>
      <fieldset class="languages" aria-label={t("language.title")}>
        {[null, ...LANGUAGES.split(",")].map((language) => (
          <button
            key={language}
            type="button"
            lang={language ?? undefined}
            aria-pressed={language === chosenLanguage()}
            onClick={() => action.run(() => choose(language))}
          >
            {language ? ownNameOf(language) : t("language.likeBrowser")}
          </button>
        ))}
      </fieldset>
      <Failure error={action.error} />
      <p class="muted">{rich("language.modelMade")}</p>
    </>
  );
}

export function LanguagePage(): JSX.Element {
  return (
    <Page title={t("language.title")} width="narrow">
      <section class="card stack">
        <LanguageChoice />
      </section>
    </Page>
  );
}
