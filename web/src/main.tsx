import { type JSX, render } from "preact";
import { ErrorBoundary, LocationProvider, lazy, Route, Router } from "preact-iso";
import { SignInPage } from "./account/SignInPage";
import { me, startSession } from "./account/session";
import { HomePage } from "./lobby/HomePage";
import { Questions } from "./ui/Dialog";
import { DeadEnd, Loading } from "./ui/Page";
import { dismissToast, Toasts } from "./ui/toasts";
import "./styles/index.css";

const GamePage = lazy(async () => (await import("./game/GamePage")).GamePage);
const TutorialPage = lazy(async () => (await import("./tutorial/TutorialPage")).TutorialPage);
const CreatePage = lazy(async () => (await import("./lobby/CreatePage")).CreatePage);
const MapsPage = lazy(async () => (await import("./maps/MapsPage")).MapsPage);
const ReferencePage = lazy(async () => (await import("./reference/ReferencePage")).ReferencePage);
const AccountPage = lazy(async () => (await import("./account/AccountPage")).AccountPage);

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
          <Route path="/sign-up" component={SignInPage} />
          <Route path="/account" component={AccountPage} />
          <Route path="/reference" component={ReferencePage} />
          <Route default component={NotFound} />
        </Router>
      </ErrorBoundary>
      <Questions />
      <Toasts />
    </LocationProvider>
  );
}

void startSession();
render(<App />, document.getElementById("app") ?? document.body);
