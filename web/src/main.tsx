import { type JSX, render } from "preact";
import { ErrorBoundary, LocationProvider, lazy, Route, Router } from "preact-iso";
import { me, startSession } from "./account/session";
import { followSite } from "./account/site";
import { HomePage } from "./lobby/HomePage";
import { Inbox } from "./notify/inbox";
import { Questions } from "./ui/Dialog";
import { DeadEnd, Loading } from "./ui/Page";
import { dismissToast, Toasts } from "./ui/toasts";
import "./styles/index.css";

const GamePage = lazy(async () => (await import("./game/GamePage")).GamePage);
const TutorialPage = lazy(async () => (await import("./tutorial/TutorialPage")).TutorialPage);
const CreatePage = lazy(async () => (await import("./lobby/create/CreatePage")).CreatePage);
const MapsPage = lazy(async () => (await import("./maps/MapsPage")).MapsPage);
const ReferencePage = lazy(async () => (await import("./reference/ReferencePage")).ReferencePage);
const AccountPage = lazy(async () => (await import("./account/AccountPage")).AccountPage);
const SignInPage = lazy(async () => (await import("./account/SignInPage")).SignInPage);
const SignUpPage = lazy(async () => (await import("./account/SignInPage")).SignUpPage);
const LinkPage = lazy(async () => (await import("./account/LinkPage")).LinkPage);
const ProfilePage = lazy(async () => (await import("./profile/ProfilePage")).ProfilePage);
const Leaderboard = lazy(async () => (await import("./profile/LeaderboardPage")).LeaderboardPage);
const AdminPage = lazy(async () => (await import("./admin/AdminPage")).AdminPage);
const VerifyPage = lazy(async () => (await import("./notify/MailPages")).VerifyPage);
const UnsubscribePage = lazy(async () => (await import("./notify/MailPages")).UnsubscribePage);
const ForgotPage = lazy(async () => (await import("./notify/MailPages")).ForgotPasswordPage);

function NotFound(): JSX.Element {
  return <DeadEnd title="Off the map" why="There is no page at this address." />;
}

function App(): JSX.Element {
  if (me.value === undefined) return <Loading what="Reaching the server…" />;
  return (
    <LocationProvider scope={/^\/(?!api\/)/}>
      <ErrorBoundary>
        <Router onRouteChange={dismissToast}>
          <Route path="/" component={HomePage} />
          <Route path="/new" component={CreatePage} />
          <Route path="/games/:id" component={GamePage} />
          <Route path="/learn" component={TutorialPage} />
          <Route path="/maps/:part?" component={MapsPage} />
          <Route path="/sign-in" component={SignInPage} />
          <Route path="/sign-up" component={SignUpPage} />
          <Route path="/link" component={LinkPage} />
          <Route path="/players" component={Leaderboard} />
          <Route path="/players/:id" component={ProfilePage} />
          <Route path="/admin/:part?" component={AdminPage} />
          <Route path="/account/:part?" component={AccountPage} />
          <Route path="/verify" component={VerifyPage} />
          <Route path="/unsubscribe" component={UnsubscribePage} />
          <Route path="/forgot-password" component={ForgotPage} />
          <Route path="/reference" component={ReferencePage} />
          <Route default component={NotFound} />
        </Router>
      </ErrorBoundary>
      <Questions />
      <Toasts />
      <Inbox />
    </LocationProvider>
  );
}

void startSession();
followSite();
render(<App />, document.getElementById("app") ?? document.body);
