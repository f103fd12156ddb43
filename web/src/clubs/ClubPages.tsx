import type { JSX } from "preact";
import { useLocation } from "preact-iso";
import { NewClanPage } from "./clans/ClanForm";
import { ClanList } from "./clans/ClanList";
import { ClanPage } from "./clans/ClanPage";
import { ReplayPage } from "./ReplayPage";
import { NewTournamentPage } from "./tournaments/NewTournamentPage";
import { TournamentList } from "./tournaments/TournamentList";
import { TournamentPage } from "./tournaments/TournamentPage";
import "./clubs.css";

/** Every screen under /tournaments, /clans and /replay. `part` is "new" or an id. */
export function ClubPages({ part }: { part?: string }): JSX.Element {
  const { path } = useLocation();
  if (path === "/replay") return <ReplayPage />;
  if (path.startsWith("/clans")) {
    if (!part) return <ClanList />;
    return part === "new" ? <NewClanPage /> : <ClanPage key={part} id={part} />;
  }
  if (!part) return <TournamentList />;
  return part === "new" ? <NewTournamentPage /> : <TournamentPage key={part} id={part} />;
}
