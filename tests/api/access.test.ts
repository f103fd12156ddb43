import { ember } from "../support/cards";
import type { Client } from "../support/client";
import { newTournament, smallGames } from "../support/clubs";
import { newGame, terraces } from "../support/games";
import { routes } from "../support/schema";
import type { Server } from "../support/server";
import { expect, test } from "../support/test";
import { fetchFrom } from "../support/wire";

const roles = ["stranger", "onlooker", "player", "rival", "creator", "admin"] as const;
type Role = (typeof roles)[number];

const anyone = roles;
const signedIn = roles.slice(1);
const players: Role[] = ["player", "rival"];
const admin: Role[] = ["admin"];

interface Access {
  /** All others get 401 if they are strangers, and otherwise 403. */
  who: readonly Role[];
  body?: object;
  /** The game is in its second turn unless this says otherwise. */
  game?: "open" | "finished";
  /** What those who are let in get, where that is not a success. */
  gets?: string;
}

const map = terraces(2);
const orders = { orders: [] };
const agree = { agree: true };
const gift = { give: { gold: 1 } };
const match = { side_size: 2, game: smallGames };
const password = "correct horse";
const factors = { password, code: "1" };

/**
 * `{id}` is that of what the path is about, or else a bystander's account. `{seat}` and `{user}` are
 * the player's. The creator organises the tournament and leads the player's clan; the rival leads
 * the clan that it has challenged.
 */
const table: Record<string, Access> = {
  "POST /users": { who: anyone, body: { guest: true } },
  "POST /login": { who: anyone, body: { name: "Nobody", password }, gets: "401 wrong_credentials" },
  "POST /logout": { who: anyone },
  "POST /links/inspect": { who: anyone, body: { token: "x" }, gets: "404 bad_link" },
  "POST /links/redeem": { who: anyone, body: { token: "x" }, gets: "404 bad_link" },
  "GET /openapi.json": { who: anyone },
  "GET /me": { who: signedIn },
  "PATCH /me": { who: signedIn, body: {} },
  "DELETE /me": { who: signedIn, body: {} },
  "PUT /me/password": { who: signedIn, body: { current: "x", password }, gets: "409 no_password" },
  "GET /me/second-factor": { who: signedIn },
  "POST /me/second-factor": { who: admin, body: { password }, gets: "409 no_password" },
  "PUT /me/second-factor": { who: admin, body: { code: "1" }, gets: "409 not_begun" },
  "DELETE /me/second-factor": { who: signedIn, body: factors, gets: "409 no_second_factor" },
  "POST /me/second-factor/recovery-codes": {
    who: signedIn,
    body: factors,
    gets: "409 no_second_factor",
  },
  "PUT /me/language": { who: signedIn, body: { chosen: null } },
  "GET /me/sign-ins": { who: signedIn },
  "DELETE /me/sign-ins/{id}": { who: signedIn },
  "GET /me/bots": { who: signedIn },
  "POST /me/bots/{id}/token": { who: signedIn, gets: "404 no_such_user" },
  "GET /me/settings": { who: signedIn },
  "PATCH /me/settings": { who: signedIn, body: {} },
  "GET /me/absence": { who: signedIn },
  "PATCH /me/absence": { who: signedIn, body: {} },
  "GET /me/export": { who: signedIn },
  "GET /me/programs": { who: signedIn },
  "PUT /me/programs/{name}": { who: signedIn, body: { source: "" } },
  "DELETE /me/programs/{name}": { who: signedIn },
  "GET /me/games": { who: signedIn },
  "GET /users/{id}": { who: anyone },
  "GET /users/{id}/ratings": { who: anyone },
  "GET /leaderboard": { who: anyone },
  "GET /online": { who: anyone },

  "POST /games": { who: signedIn, body: newGame() },
  "GET /rules": { who: anyone },
  "GET /games": { who: anyone },
  "GET /games/{id}": { who: anyone },
  "POST /games/{id}/players": { who: signedIn, game: "open" },
  "DELETE /games/{id}/players/{seat}": { who: ["player", "creator", "admin"], game: "open" },
  "PUT /games/{id}/players/{seat}": { who: admin, body: { computer: true } },
  "POST /games/{id}/players/{seat}/claim": { who: signedIn, gets: "20|409" },
  "POST /games/{id}/start": { who: ["creator", "admin"], game: "open" },
  "PUT /games/{id}/setup": { who: players, body: {}, game: "open" },
  "POST /games/{id}/present": { who: players, game: "open", gets: "409 no_roll_call" },
  "POST /games/{id}/cancel": { who: admin },
  "POST /games/{id}/pause": { who: admin },
  "POST /games/{id}/resume": { who: admin },
  "POST /games/{id}/extend": { who: admin, body: { seconds: 60 } },
  "POST /games/{id}/rollback": { who: admin, body: { turn: 1 } },
  "POST /games/{id}/resign": { who: players },
  "POST /games/{id}/return": { who: players },
  "POST /games/{id}/rematch": { who: players, game: "finished" },
  "PUT /games/{id}/on-miss": { who: players, body: {} },
  "PUT /games/{id}/draw": { who: players, body: agree },
  "PUT /games/{id}/votes/pause": { who: players, body: agree },
  "PUT /games/{id}/votes/resume": { who: players, body: agree },
  "PUT /games/{id}/votes/end": { who: players, body: agree },
  "GET /games/{id}/announcements": { who: anyone },
  "GET /games/{id}/map": { who: anyone },
  "GET /games/{id}/odds": { who: anyone },
  "GET /games/{id}/history": { who: anyone },
  "GET /games/{id}/record": { who: anyone },
  "GET /games/{id}/intel": { who: players },
  "GET /games/{id}/plans": { who: players },
  "PUT /games/{id}/plans": { who: players, body: {} },
  "GET /games/{id}/truces": { who: anyone },
  "POST /games/{id}/truces": { who: players, body: { seat: 2, turns: 3 }, gets: "201|400" },
  "PUT /games/{id}/truces/{truce}": { who: players, body: agree, gets: "404 no_such_truce" },
  "DELETE /games/{id}/truces/{truce}": { who: players, gets: "404 no_such_truce" },
  "GET /games/{id}/story": { who: anyone, game: "finished" },
  "POST /games/{id}/play-on": { who: signedIn, body: { turn: 1, seat: 1 }, game: "finished" },
  "GET /games/{id}/notes": { who: players },
  "PUT /games/{id}/notes": { who: players, body: { text: "", pins: [] } },
  "PUT /games/{id}/seen": { who: players, body: { turn: 1 } },
  "GET /games/{id}/latest": { who: anyone },
  "GET /games/{id}/turns/{n}/view": { who: anyone },
  "GET /games/{id}/turns/{n}/report": { who: anyone, gets: "404 not_resolved" },
  "GET /games/{id}/turns/{n}/survey": { who: players },
  "GET /games/{id}/turns/{n}/orders": { who: players },
  "PUT /games/{id}/turns/{n}/orders": { who: players, body: orders },
  "POST /games/{id}/turns/{n}/preview": { who: players, body: orders },
  "POST /games/{id}/turns/{n}/suggest": { who: players, body: {} },
  "POST /games/{id}/turns/{n}/resolve": { who: admin },
  "GET /events": { who: anyone, gets: "400 not_a_websocket" },

  "POST /maps/generate": { who: anyone, body: { players: 2, width: 16, height: 12 } },
  "POST /maps/inspect": { who: anyone, body: { map } },
  "POST /maps/import": { who: anyone, body: { file: btoa("C..\n..C\n") } },
  "POST /maps/export": { who: anyone, body: { map } },
  "GET /me/maps": { who: signedIn },
  "POST /me/maps": { who: signedIn, body: { name: "Mine", map } },
  "GET /me/maps/{id}": { who: signedIn, gets: "404" },
  "PUT /me/maps/{id}": { who: signedIn, body: { name: "Mine", map }, gets: "404" },
  "DELETE /me/maps/{id}": { who: signedIn },

  "GET /cards": { who: anyone },
  "GET /economy": { who: anyone },
  "GET /voyage": { who: anyone },
  "GET /siege": { who: anyone },
  "GET /siege/scores": { who: anyone },
  "POST /decks/check": { who: anyone, body: { cards: [] } },
  "GET /me/decks": { who: signedIn },
  "POST /me/decks": { who: signedIn, body: { name: "Mine", cards: ember } },
  "GET /me/decks/{id}": { who: signedIn, gets: "404" },
  "PUT /me/decks/{id}": { who: signedIn, body: { name: "Mine", cards: ember }, gets: "404" },
  "DELETE /me/decks/{id}": { who: signedIn },

  "GET /me/commanders": { who: signedIn },
  "POST /me/commanders": { who: signedIn, body: { name: "Mine", starter: "gale" } },
  "PATCH /me/commanders/{id}": { who: signedIn, body: {}, gets: "404" },
  "DELETE /me/commanders/{id}": { who: signedIn },
  "GET /users/{id}/commander": { who: anyone },
  "GET /me/ledger": { who: signedIn },
  "PUT /games/{id}/stake": { who: players, body: {}, game: "open" },
  "GET /games/{id}/rewards": { who: players, game: "finished" },
  "GET /quests": { who: anyone },
  "POST /quests/{id}/start": { who: signedIn, gets: "404 no_such_quest" },
  "GET /shop": { who: anyone },
  "POST /me/commanders/{id}/buy": { who: signedIn, body: { card: "tide" }, gets: "404" },
  "POST /me/commanders/{id}/sell": { who: signedIn, body: { card: "tide" }, gets: "404" },
  "GET /me/trades": { who: signedIn },
  "POST /me/trades": {
    who: signedIn,
    body: { commander: "x", to: "Bystander", ...gift },
    gets: "403 people_only",
  },
  "PUT /me/trades/{id}": { who: signedIn, body: { revision: 1, ...gift }, gets: "404" },
  "POST /me/trades/{id}/confirm": { who: signedIn, body: { revision: 1 }, gets: "404" },
  "DELETE /me/trades/{id}": { who: signedIn },
  "GET /me/purchases": { who: signedIn },
  "POST /me/purchases": { who: signedIn, body: {}, gets: "404 not_found" },
  "GET /admin/purchases": { who: admin },
  "POST /stripe/events": { who: anyone, body: {}, gets: "404 not_found" },

  "POST /replays": { who: signedIn, body: {}, gets: "400" },
  "GET /library": { who: anyone },
  "POST /library": { who: signedIn, body: { map: "x" }, gets: "403 people_only" },
  "GET /library/{id}": { who: anyone },
  "POST /library/{id}/copy": { who: signedIn },
  "DELETE /library/{id}": { who: admin },
  "GET /me/pairing": { who: signedIn },
  "PUT /me/pairing": { who: signedIn, body: { preset: "blitz" } },
  "DELETE /me/pairing": { who: signedIn },
  "POST /me/pairing/computer": { who: signedIn, gets: "409 not_waiting" },

  "GET /tournaments": { who: anyone },
  "POST /tournaments": { who: signedIn, body: {}, gets: "400" },
  "GET /tournaments/{id}": { who: anyone },
  "GET /tournaments/{id}/standings": { who: anyone },
  "POST /tournaments/{id}/start": { who: ["creator", "admin"] },
  "POST /tournaments/{id}/cancel": { who: ["creator", "admin"] },
  "GET /tournaments/{id}/entry": { who: signedIn },
  "PUT /tournaments/{id}/entry": { who: signedIn, body: {} },
  "DELETE /tournaments/{id}/entries/{user}": { who: ["player", "creator", "admin"] },
  "PUT /tournaments/{id}/clans/{clan}": { who: ["creator"], gets: "409 not_for_clans" },
  "DELETE /tournaments/{id}/clans/{clan}": { who: ["creator", "admin"] },

  "GET /clans": { who: anyone },
  "POST /clans": { who: signedIn, body: { name: "Mine", tag: "MINE" }, gets: "403 people_only" },
  "GET /users/{id}/clan": { who: anyone },
  "GET /clans/{id}": { who: anyone },
  "PATCH /clans/{id}": { who: ["creator"], body: {} },
  "DELETE /clans/{id}": { who: ["creator", "admin"] },
  "POST /clans/{id}/members": { who: signedIn, gets: "200|409 in_a_clan" },
  "PUT /clans/{id}/members/{user}": { who: ["creator"], body: {} },
  "DELETE /clans/{id}/members/{user}": { who: ["player", "creator"] },
  "GET /clans/{id}/messages": { who: ["player", "creator"] },
  "POST /clans/{id}/messages": { who: ["player", "creator"], body: { text: "Hello" } },
  "POST /clans/{id}/challenges": { who: ["creator"], body: { rival: "x", ...match }, gets: "404" },
  "POST /clan-matches/{id}/accept": { who: ["rival"] },
  "DELETE /clan-matches/{id}": { who: ["rival", "creator"] },
  "POST /clan-matches/{id}/players": { who: ["player", "rival", "creator"] },
  "DELETE /clan-matches/{id}/players/{user}": { who: ["player", "rival", "creator"] },

  "GET /games/{id}/messages": { who: anyone },
  "POST /games/{id}/messages": { who: players, body: { text: "Hello" } },
  "PUT /games/{id}/messages/read": { who: players, body: { through: "none" }, gets: "400" },
  "GET /games/{id}/signals": { who: anyone },
  "POST /games/{id}/signals": { who: players, body: { code: "MAYDAY", hex: [0, 0] } },
  "GET /lobby/messages": { who: anyone },
  "POST /lobby/messages": { who: signedIn, body: { text: "Hello" } },
  "GET /me/unread": { who: signedIn },
  "GET /me/ignored": { who: signedIn },
  "POST /me/ignored": { who: signedIn, body: { user: "Bystander" } },
  "DELETE /me/ignored/{id}": { who: signedIn },
  "POST /reports": { who: signedIn, body: { user: "Bystander", reason: "Rude" } },

  "GET /notifications": { who: anyone },
  "GET /me/notices": { who: signedIn },
  "POST /me/notices/read": { who: signedIn, body: {} },
  "GET /me/channels": { who: signedIn },
  "POST /me/channels": {
    who: signedIn,
    body: { type: "email", email: "a@example.org" },
    gets: "409 no_mail",
  },
  "PATCH /me/channels/{id}": { who: signedIn, body: { kinds: [] }, gets: "404" },
  "DELETE /me/channels/{id}": { who: signedIn },
  "POST /me/channels/{id}/test": { who: signedIn, gets: "404" },
  "POST /verify-address": { who: anyone, body: { token: "x" }, gets: "404 bad_link" },
  "GET /unsubscribe/{token}": { who: anyone, gets: "303" },
  "POST /unsubscribe/{token}": { who: anyone, gets: "404 bad_link" },
  "POST /password-reset": { who: anyone, body: { email: "a@example.org" }, gets: "409 no_mail" },

  "GET /site": { who: anyone },
  "PATCH /site": { who: admin, body: {} },
  "GET /admin/users": { who: admin },
  "POST /admin/users": { who: admin, body: { names: ["Newcomer"] } },
  "PATCH /admin/users/{id}": { who: admin, body: { banned: false } },
  "POST /admin/users/{id}/link": { who: admin, body: { purpose: "reset" } },
  "POST /admin/invitations": { who: admin, body: {} },
  "POST /admin/games": { who: admin, body: { games: [newGame()] } },
  "GET /admin/shared-addresses": { who: admin },
  "GET /admin/audit": { who: admin },
  "GET /admin/reports": { who: admin },
  "PUT /admin/reports/{id}": { who: admin, body: { outcome: "dismissed" }, gets: "404" },
  "DELETE /admin/reports/{id}/silence": { who: admin, gets: "404" },
  "GET /admin/status": { who: admin },
  "POST /clock": { who: admin, body: { seconds: 0 } },
  "GET /healthz": { who: anyone },
  "GET /metrics": { who: admin },
};

test("The table lists every route, and no other", () => {
  expect(Object.keys(table).sort()).toEqual(routes.map(({ name }) => name).sort());
});

async function makeCast(server: Server) {
  const cast: any = { stranger: server.stranger };
  for (const role of signedIn) cast[role] = await server.guest();
  await server.admin.ok("PATCH", `/admin/users/${cast.admin.user.id}`, { admin: true });
  return cast as Record<Role, Client>;
}

async function makeGame(cast: Record<Role, Client>, state: Access["game"]) {
  const seats = state === "open" ? 6 : 2;
  const { id } = await cast.creator.ok("POST", "/games", newGame({ seats }));
  for (const role of players) await cast[role].ok("POST", `/games/${id}/players`);
  if (state === "finished") await cast.rival.ok("POST", `/games/${id}/resign`);
  if (!state) await cast.admin.ok("POST", `/games/${id}/turns/1/resolve`);
  return id;
}

const isOfClubs = (route: string) =>
  / \/(tournaments|clans|clan-matches|library)\/{id}/.test(route);

/** Gives the cast of a fresh tournament, clan and match, and what fills in a path. */
async function makeClubs(server: Server, leaders: Client[]) {
  const [creator, rival] = leaders;
  for (const leader of leaders) {
    const { clan } = await leader.get(`/users/${leader.user.id}/clan`);
    if (clan) await leader.ok("DELETE", `/clans/${clan.id}`);
  }
  const cast = { ...(await makeCast(server)), creator, rival };
  const { clan } = await creator.ok("POST", "/clans", { name: "Ours", tag: "US" });
  const theirs = await rival.ok("POST", "/clans", { name: "Theirs", tag: "THEM" });
  await cast.player.ok("POST", `/clans/${clan.id}/members`);
  const challenge = { rival: theirs.clan.id, ...match };
  const tournament = await creator.ok("POST", "/tournaments", await newTournament(server));
  for (const role of players) await cast[role].ok("PUT", `/tournaments/${tournament.id}/entry`, {});
  const ids: Record<string, string> = {
    tournaments: tournament.id,
    clans: clan.id,
    "clan-matches": (await creator.ok("POST", `/clans/${clan.id}/challenges`, challenge)).id,
    library: "snowflake",
  };
  const fill = (pattern: string) =>
    pattern
      .replace("{id}", ids[pattern.split("/")[1]])
      .replace("{user}", cast.player.user.id)
      .replace("{clan}", clan.id);
  return { cast, fill };
}

const expectedOf = ({ who, gets = "20" }: Access, role: Role) =>
  new RegExp(`^(${who.includes(role) ? gets : role === "stranger" ? "401" : "403"})`);

async function ask(server: Server, client: Client, method: string, path: string, body?: object) {
  if (["/healthz", "/metrics"].includes(path)) {
    return `${(await fetchFrom(server, path, client.token)).status}`;
  }
  return client.outcome(method, path, body);
}

test("Each route lets in whom it should, and nobody else", async ({ server }) => {
  test.slow();
  const bystander = await server.guest("Bystander");
  let cast = await makeCast(server);
  const faults = [];
  for (const [route, access] of Object.entries(table)) {
    if (isOfClubs(route)) continue;
    const { who, body, game } = access;
    const [method, pattern] = route.split(" ");
    const ofGame = pattern.startsWith("/games/");
    let id = ofGame ? undefined : bystander.user.id;
    for (const role of roles) {
      id ??= await makeGame(cast, game);
      const path = pattern.replace("{id}", id).replace("{n}", "2").replace(/{\w+}/, "1");
      const outcome = await ask(server, cast[role], method, path, body);
      if (!expectedOf(access, role).test(outcome)) faults.push(`${route}, ${role}: ${outcome}`);
      if (ofGame && method !== "GET" && who.includes(role)) id = undefined;
    }
    if (["POST /logout", "DELETE /me"].includes(route)) cast = await makeCast(server);
  }
  expect(faults).toEqual([]);
});

test("So does each route about one tournament, clan, match or library map", async ({ server }) => {
  test.slow();
  const leaders = [await server.person("Creator"), await server.person("Rival")];
  let clubs: Awaited<ReturnType<typeof makeClubs>> | undefined;
  const faults = [];
  for (const [route, access] of Object.entries(table).filter(([route]) => isOfClubs(route))) {
    const [method, pattern] = route.split(" ");
    for (const role of roles) {
      clubs ??= await makeClubs(server, leaders);
      const outcome = await clubs.cast[role].outcome(method, clubs.fill(pattern), access.body);
      if (!expectedOf(access, role).test(outcome)) faults.push(`${route}, ${role}: ${outcome}`);
      if (method !== "GET" && access.who.includes(role)) clubs = undefined;
    }
  }
  expect(faults).toEqual([]);
});
