import type { JSX } from "preact";
import { useLocation } from "preact-iso";
import { ask } from "../base/question";
import { toast } from "../base/toast";
import { NotificationSettings } from "../notify/NotificationSettings";
import { changeGuest, me, signOut } from "../session/session";
import { NameField, NewPasswordField } from "../site/accountFields";
import { MembersOnly } from "../site/MembersOnly";
import { Page } from "../site/Page";
import { SettingsForm } from "../site/SettingsForm";
import { t } from "../text/t";
import { Failure, Form } from "../ui/forms";
import { useAction } from "../ui/hooks";
import { type Section, Sections } from "../ui/Sections";
import { Absence } from "./Absence";
import { BotAccounts } from "./BotAccounts";
import { IgnoredList } from "./IgnoredList";
import { LanguageChoice } from "./LanguagePage";
import { OwnData } from "./OwnData";
import { Security } from "./Security";

function GuestForm({ name }: { name: string }): JSX.Element {
  const action = useAction();

  async function save(newName: string, password: string): Promise<void> {
    if (!password && newName.trim() === name) return toast(t("account.noChange"));
    await changeGuest({ name: newName, password: password || undefined });
    toast(password ? t("account.made") : t("account.renamed"));
  }

  return (
    <Form
      class="card stack"
      onSubmit={(field) => action.run(() => save(field("name"), field("password")))}
    >
      <h2>{t("account.keepGames")}</h2>
      <p class="muted">{t("account.guestIntro")}</p>
      <div class="columns">
        <NameField initial={name} />
        <NewPasswordField required={false} />
      </div>
      <Failure error={action.error} />
      <div class="row">
        <button type="submit" class="primary" disabled={action.busy}>
          {t("common.save")}
        </button>
      </div>
    </Form>
  );
}

function General(): JSX.Element {
  return (
    <>
      {me.value?.kind === "guest" && <GuestForm name={me.value.name} />}
      <Absence />
      <section class="card stack">
        <h2>{t("account.board")}</h2>
        <SettingsForm />
      </section>
      <section class="card stack">
        <h2>{t("language.title")}</h2>
        <LanguageChoice />
      </section>
    </>
  );
}

const sections: Section[] = [
  ["/account", t("common.settings"), General],
  ["/account/notifications", t("account.notifications"), NotificationSettings],
  ["/account/ignored", t("ignored.title"), IgnoredList],
  ["/account/security", t("account.security"), Security],
  ["/account/bots", t("botAccounts.title"), BotAccounts],
  ["/account/data", t("account.data"), OwnData],
];

export function AccountPage(): JSX.Element {
  const { route } = useLocation();
  const action = useAction();
  const user = me.value;
  if (!user) return <MembersOnly title={t("account.title")} />;

  async function leave(): Promise<void> {
    const loss = t("account.signOutWarning");
    if (
      user?.kind === "guest" &&
      !(await ask(t("account.signOutQuestion"), [loss], [t("account.signOut")]))
    )
      return;
    await signOut();
    route("/");
  }

  const beside = (
    <>
      <a class="button" href="/me/commanders">
        {t("commanders.title")}
      </a>
      <a class="button" href={`/players/${user.id}`}>
        {t("account.profile")}
      </a>
      <button type="button" onClick={() => action.run(leave)}>
        {t("account.signOut")}
      </button>
    </>
  );
  return (
    <Page title={user.name} width="roomy" beside={beside}>
      <Failure error={action.error} />
      <Sections
        label={t("account.title")}
        of={sections.filter(([, , body]) => body !== BotAccounts || user.kind === "person")}
      />
    </Page>
  );
}
