// A player who keeps playing keeps the account.
import { tokenIn } from "../support/receivers/mail";
import { test as withMail } from "../support/receivers/test";
import { Server } from "../support/server";
import { expect, test } from "../support/test";

const week = 7 * 86_400;

/** Keeps cookies as a browser does: by host, whatever the port. */
class CookieJar {
  readonly cookies = new Map<string, string>();
  renewals = 0;

  async send(server: Server, method: string, path: string, body?: object) {
    const cookie = [...this.cookies].map((pair) => pair.join("=")).join("; ");
    const reply = await server.stranger.send(method, path, body, { cookie });
    const set = reply.headers.get("set-cookie") ?? "";
    for (const [, name, value] of set.matchAll(/(hexmarch\w*)=(\w*);/g)) {
      if (value) this.cookies.set(name, value);
      else this.cookies.delete(name);
      ++this.renewals;
    }
    return reply;
  }

  async nameOn(server: Server) {
    return (await this.send(server, "GET", "/me")).body.user?.name;
  }
}

test("A guest who plays every week stays signed in, cookie and all", async ({ server }) => {
  const jar = new CookieJar();
  await jar.send(server, "POST", "/users", { guest: true, name: "Ann" });
  for (let weeks = 1; weeks <= 15; ++weeks) {
    await server.advance(week);
    expect([await jar.nameOn(server), await jar.nameOn(server)]).toEqual(["Ann", "Ann"]);
    expect(jar.renewals).toBe(1 + weeks);
  }
});

test("Two servers on one host keep their guests, those of the first release too", async ({
  server,
}) => {
  const other = await new Server().start();
  try {
    const jar = new CookieJar();
    jar.cookies.set("hexmarch", `${(await server.guest("Ann")).token}`);
    await jar.send(other, "POST", "/users", { guest: true, name: "Bob" });
    for (const _ of [1, 2]) {
      expect([await jar.nameOn(other), await jar.nameOn(server)]).toEqual(["Bob", "Ann"]);
    }
    expect(jar.cookies.has("hexmarch")).toBe(false);
    await jar.send(other, "POST", "/logout");
    expect([await jar.nameOn(other), await jar.nameOn(server)]).toEqual([undefined, "Ann"]);
  } finally {
    await other.dispose();
  }
});

test("Signing in as another replaces the first release's cookie", async ({ server }) => {
  await server.person("Bob");
  const jar = new CookieJar();
  jar.cookies.set("hexmarch", `${(await server.guest("Ann")).token}`);
  await jar.send(server, "POST", "/login", { name: "Bob", password: "correct horse" });
  expect(await jar.nameOn(server)).toBe("Bob");
  await jar.send(server, "POST", "/logout");
  expect(jar.cookies.size).toBe(0);
});

withMail("A guest with an address can get back in by it", async ({ server, mail }) => {
  await mail.verify(await server.guest("Ann"), "ann@example.org");
  await server.stranger.ok("POST", "/password-reset", { email: "ann@example.org" });
  const token = tokenIn(await mail.next(), "link");
  await server.stranger.ok("POST", "/links/redeem", { token, password: "battery staple" });
  expect((await server.signIn("Ann", "battery staple")).user.kind).toBe("person");
});

test("A common password is refused wherever one is set, with the reason", async ({ server }) => {
  const [ann, guest] = [await server.person("Ann", "a long password"), await server.guest()];
  const { link } = await server.admin.ok("POST", `/admin/users/${ann.user.id}/link`, {
    purpose: "reset",
  });
  for (const password of ["password", "12345678", "qwertyuiop", "P@ssw0rd", "Password123"]) {
    for (const reply of [
      await server.stranger.send("POST", "/users", { name: "Bob", password }),
      await guest.send("PATCH", "/me", { password }),
      await ann.send("PUT", "/me/password", { current: "a long password", password }),
      await server.stranger.send("POST", "/links/redeem", { token: link.split("#")[1], password }),
    ]) {
      expect(reply.body).toMatchObject({ status: 400, member: "password" });
      expect(reply.body.detail).toContain("most common");
    }
  }
  for (const [at, password] of ["blue fish", "long enough", "パスワードではない"].entries()) {
    await server.person(`Fine ${"abc"[at]}`, password);
  }
});

test("Stored look-alikes are worked out again when ICU changes", async ({ server }) => {
  await server.guest("Iris");
  await server.stop();
  server.sql("UPDATE users SET outline = 'old', folded_outline = 'old'");
  server.sql("UPDATE instance SET outline_version = 'ICU 1'");
  await server.start();
  const lookalike = { guest: true, name: "lris" };
  expect(await server.stranger.outcome("POST", "/users", lookalike)).toBe("409 name_taken");
});

test("Addresses and lobby talk go after their time, though nobody comes", async ({ server }) => {
  await (await server.guest()).ok("POST", "/lobby/messages", { text: "Hello" });
  const kept = () => server.sql("SELECT count(*) FROM messages; SELECT count(*) FROM addresses");
  await server.advance(30 * 86_400);
  expect(kept()).toBe("1\n1");
  await server.advance(86_400);
  expect(kept()).toBe("0\n1");
  await server.advance(60 * 86_400);
  expect(kept()).toBe("0\n0");
});
