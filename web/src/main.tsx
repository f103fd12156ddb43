import { type ComponentType, type JSX, render } from "preact";
import { ErrorBoundary, LocationProvider, Route, Router, lazy as suspend } from "preact-iso";
import { onEachSocket } from "./api/events";
import { sendOutbox } from "./api/outbox";
import { dismissToast } from "./base/toast";
import { expansionEntries } from "./expansions/list";
import { HomePage } from "./lobby/HomePage";
import { me, startSession } from "./session/session";
import { followSite } from "./session/site";
import { expansionOffers } from "./site/expansionOffers";
import { Inbox } from "./site/inbox";
import { ErrorPage, Loading, Page } from "./site/Page";
import { t } from "./text/t";
import { Questions } from "./ui/Dialog";
import { lazy } from "./ui/lazy";
import { Toasts } from "./ui/toasts";
import "./styles/index.css";

const GamePage = lazyPage(async () => (await import("./game/screen/GamePage")).GamePage);
const TutorialPage = lazyPage(async () => (await import("./tutorial/TutorialPage")).TutorialPage);
const CreatePage = lazyPage(async () => (await import("./lobby/create/CreatePage")).CreatePage);
const MapsPage = lazyPage(async () => (await import("./maps/MapsPage")).MapsPage);
const ReferencePage = lazyPage(
  async () => (await import("./reference/ReferencePage")).ReferencePage,
);
const RulesPage = lazyPage(async () => (await import("./rules/RulesPage")).RulesPage);
const AccountPage = lazyPage(async () => (await import("./account/AccountPage")).AccountPage);
const SignInPage = lazyPage(async () => (await import("./account/SignInPage")).SignInPage);
const SignUpPage = lazyPage(async () => (await import("./account/SignInPage")).SignUpPage);
const LinkPage = lazyPage(async () => (await import("./account/LinkPage")).LinkPage);
const LanguagePage = lazyPage(async () => (await import("./account/LanguagePage")).LanguagePage);
const ProfilePage = lazyPage(async () => (await import("./profile/ProfilePage")).ProfilePage);
const Leaderboard = lazyPage(
  async () => (await import("./profile/LeaderboardPage")).LeaderboardPage,
);
const CommanderPages = lazyPage(
  async () => (await import("./commanders/CommanderPages")).CommanderPages,
);
const ClubPages = lazyPage(async () => (await import("./clubs/ClubPages")).ClubPages);
const AdminPage = lazyPage(async () => (await import("./admin/AdminPage")).AdminPage);
const VerifyPage = lazyPage(async () => (await import("./notify/MailPages")).VerifyPage);
const UnsubscribePage = lazyPage(async () => (await import("./notify/MailPages")).UnsubscribePage);
const ForgotPage = lazyPage(async () => (await import("./notify/MailPages")).ForgotPasswordPage);

const expansionPages = expansionEntries.flatMap(({ page }) =>
  page ? { path: page.path, component: lazyPage(page.load) } : [],
);

function NotFetched(): JSX.Element {
  return (
    <Page title={t("page.notFetched.title")} width="narrow">
      <p>{t("page.notFetched.text")}</p>
      <p>
        <button type="button" class="primary" onClick={() => location.reload()}>
          {t("page.notFetched.retry")}
        </button>
      </p>
    </Page>
  );
}

/** The router hands a page the `:part` of its address. */
type Routed = ComponentType<{ part?: string }>;

/** The router keeps the last page on show until this one has come. */
function lazyPage(importPage: () => Promise<Routed>): Routed {
  const LazyPage = lazy(importPage, { Missing: NotFetched });
  return suspend(() => LazyPage.load().then(() => LazyPage));
}

function NotFound(): JSX.Element {
  return <ErrorPage title={t("page.notFound.title")} why={t("page.notFound.text")} />;
}

/** The link that had the focus may be gone, which would leave a screen reader nowhere. */
function arrive(): void {
  dismissToast();
  if (document.activeElement !== document.body) return;
  document.querySelector("main")?.focus({ preventScroll: true });
}

function App(): JSX.Element {
  if (me.value === undefined) return <Loading what={t("page.connecting")} />;
  return (
    <LocationProvider scope={/^\/(?!api\/)/}>
      <ErrorBoundary>
        <Router onRouteChange={arrive}>
          <Route path="/" component={HomePage} />
          <Route path="/new" component={CreatePage} />
          <Route path="/games/:id" component={GamePage} />
          <Route path="/learn/:part?" component={TutorialPage} />
          <Route path="/maps/:part?" component={MapsPage} />
          <Route path="/sign-in" component={SignInPage} />
          <Route path="/sign-up" component={SignUpPage} />
          <Route path="/link" component={LinkPage} />
          <Route path="/language" component={LanguagePage} />
          <Route path="/players" component={Leaderboard} />
          <Route path="/players/:id" component={ProfilePage} />
          <Route path="/admin/:part?" component={AdminPage} />
          <Route path="/account/:part?" component={AccountPage} />
          <Route path="/verify" component={VerifyPage} />
          <Route path="/unsubscribe" component={UnsubscribePage} />
          <Route path="/forgot-password" component={ForgotPage} />
          <Route path="/rules/:part?" component={RulesPage} />
          <Route path="/reference" component={ReferencePage} />
          {["/quests", "/shop/:part?", "/me/commanders", "/me/ledger"].map((path) => (
            <Route key={path} path={path} component={CommanderPages} />
          ))}
          {["/tournaments/:part?", "/clans/:part?", "/replay"].map((path) => (
            <Route key={path} path={path} component={ClubPages} />
          ))}
          {expansionPages.map(({ path, component }) => (
            <Route key={path} path={path} component={component} />
          ))}
          <Route default component={NotFound} />
        </Router>
      </ErrorBoundary>
      <Questions />
      <Toasts />
      <Inbox />
    </LocationProvider>
  );
}

expansionOffers.push(...expansionEntries);
void startSession();
followSite();
onEachSocket(() => void sendOutbox(me.peek()?.id));
render(<App />, document.getElementById("app") ?? document.body);
