import { type JSX, render } from "preact";
import { ErrorBoundary, LocationProvider, Route, Router } from "preact-iso";
import { me, startSession } from "./account/session";
import { followSite } from "./account/site";
import { onEachSocket } from "./api/events";
import { sendOutbox } from "./api/outbox";
import { HomePage } from "./lobby/HomePage";
import { Inbox } from "./notify/inbox";
import { Questions } from "./ui/Dialog";
import { lazyPage } from "./ui/lazyPage";
import { DeadEnd, Loading } from "./ui/Page";
import { dismissToast, Toasts } from "./ui/toasts";
import "./styles/index.css";

const GamePage = lazyPage(() => import("./game/GamePage"), "GamePage");
const TutorialPage = lazyPage(() => import("./tutorial/TutorialPage"), "TutorialPage");
const CreatePage = lazyPage(() => import("./lobby/create/CreatePage"), "CreatePage");
const MapsPage = lazyPage(() => import("./maps/MapsPage"), "MapsPage");
const ReferencePage = lazyPage(() => import("./reference/ReferencePage"), "ReferencePage");
const AccountPage = lazyPage(() => import("./account/AccountPage"), "AccountPage");
const SignInPage = lazyPage(() => import("./account/SignInPage"), "SignInPage");
const SignUpPage = lazyPage(() => import("./account/SignInPage"), "SignUpPage");
const LinkPage = lazyPage(() => import("./account/LinkPage"), "LinkPage");
const ProfilePage = lazyPage(() => import("./profile/ProfilePage"), "ProfilePage");
const Leaderboard = lazyPage(() => import("./profile/LeaderboardPage"), "LeaderboardPage");
const AdminPage = lazyPage(() => import("./admin/AdminPage"), "AdminPage");
const VerifyPage = lazyPage(() => import("./notify/MailPages"), "VerifyPage");
const UnsubscribePage = lazyPage(() => import("./notify/MailPages"), "UnsubscribePage");
const ForgotPage = lazyPage(() => import("./notify/MailPages"), "ForgotPasswordPage");

function NotFound(): JSX.Element {
  return <DeadEnd title="Off the map" why="There is no page at this address." />;
}

/** The link that had the focus may be gone, which would leave a screen reader nowhere. */
function arrive(): void {
  dismissToast();
  if (document.activeElement !== document.body) return;
  document.querySelector("main")?.focus({ preventScroll: true });
}

function App(): JSX.Element {
  if (me.value === undefined) return <Loading what="Reaching the server…" />;
  return (
    <LocationProvider scope={/^\/(?!api\/)/}>
      <ErrorBoundary>
        <Router onRouteChange={arrive}>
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
onEachSocket(() => void sendOutbox(me.peek()?.id));
render(<App />, document.getElementById("app") ?? document.body);
