// Verifying, unsubscribing, resetting a password, and the ways to a mail server.
import { startGame } from "../support/games";
import { MailReceiver, smtpLogin, tokenIn } from "../support/receivers/mail";
import { test } from "../support/receivers/test";
import { hexmarch } from "../support/server";
import { expect } from "../support/test";

const slow = { turn_seconds: 7200 };
const email = "ada@example.org";
const mailChannelOf = async (client: any) => (await client.get("/me/channels")).channels[1];

test("an address gets nothing but its link until it is verified", async ({ server, mail }) => {
  const [ada, bo] = [await server.guest("Ada"), await server.guest()];
  const prove = (token: string) => server.stranger.outcome("POST", "/verify-address", { token });
  const { id } = await ada.ok("POST", "/me/channels", { type: "email", email });
  const again = { type: "email", email: "ADA@example.org" };
  expect(await ada.outcome("POST", "/me/channels", again)).toBe("200");
  await startGame(server, {}, [ada, bo]);
  await server.advance(2 * 24 * 3600);
  const [first, ...more] = mail.take();
  expect(more).toEqual([]);
  expect(first).toMatchObject({ from: "games@example.org", to: [email], secure: true });
  expect(first.user).toBe(smtpLogin.user);
  expect(await prove(tokenIn(first, "verify"))).toBe("404 bad_link");

  await ada.ok("POST", `/me/channels/${id}/test`);
  await ada.ok("POST", `/me/channels/${id}/test`);
  const [replaced, newest] = mail.take().map((one) => tokenIn(one, "verify"));
  expect(await prove(replaced)).toBe("404 bad_link");
  expect((await mailChannelOf(ada)).state).toBe("unverified");
  expect([await prove(newest), await prove(newest)]).toEqual(["200", "200"]);

  const name = `Ærø =?x?= ${"戦".repeat(30)}`;
  const game = await startGame(server, { ...slow, name }, [ada, bo]);
  await server.advance(0);
  const [started] = mail.take();
  expect(started.subject).toBe(`${name}: The game has started`);
  expect(started.text).toContain(`${server.url}/games/${game.id}`);
  expect(started.text).toContain("Time runs out 2 hours after this mail was sent");
  expect(started.header("from")).toBe('"Hexmarch" <games@example.org>');
  const now = Date.parse((await game.read()).now);
  expect(Date.parse(`${started.header("date")}`)).toBe(now - (now % 1000));
  expect(started.raw).toMatch(/^([ -~]{0,200}\r\n)+$/);
});

test("each mail can unsubscribe, by one click but not by a look", async ({ server, mail }) => {
  const [ada, bo] = [await server.guest(), await server.guest()];
  await mail.verify(ada, email);
  await startGame(server, slow, [ada, bo]);
  const started = await mail.next();
  const url = `${started.header("list-unsubscribe")}`.slice(1, -1);
  expect(started.header("list-unsubscribe-post")).toBe("List-Unsubscribe=One-Click");

  const looked = await fetch(url, { redirect: "manual" });
  expect(looked.headers.get("location")).toBe(`/unsubscribe#${tokenIn(started, "unsubscribe")}`);
  expect((await mailChannelOf(ada)).kinds).toContain("deadline");
  const body = new URLSearchParams({ "List-Unsubscribe": "One-Click" });
  expect((await fetch(url, { method: "POST", body })).status).toBe(204);
  await server.advance(7200);
  expect(mail.take()).toEqual([]);
  expect(await mailChannelOf(ada)).toMatchObject({ state: "active", kinds: [] });
  expect(server.log).not.toContain(tokenIn(started, "unsubscribe"));

  await bo.ok("POST", "/me/channels", { type: "email", email });
  const path = `/unsubscribe/${tokenIn(await mail.next(), "unsubscribe")}`;
  await server.stranger.ok("POST", path);
  expect(await mailChannelOf(bo)).toBeUndefined();
  expect(await server.stranger.outcome("POST", path)).toBe("404 bad_link");
});

test("a password is reset through a verified address alone", async ({ server, mail }) => {
  const [ada, bo] = [await server.person("Ada"), await server.person("Bo")];
  await mail.verify(ada, email, [], "correct horse");
  const add = (password?: string) =>
    bo.outcome("POST", "/me/channels", { type: "email", email: "bo@example.org", password });
  expect([await add(), await add("a thief's guess")]).toEqual([
    "400 invalid_request",
    "403 wrong_password",
  ]);
  expect(await mailChannelOf(bo)).toBeUndefined();
  expect(await add("correct horse")).toBe("201");
  await mail.next();

  const replies = [];
  for (const address of ["nobody@example.org", "bo@example.org", "Ada@Example.org"]) {
    const reply = await server.stranger.send("POST", "/password-reset", { email: address });
    replies.push([reply.status, reply.text, [...reply.headers.keys()]]);
  }
  expect(replies).toEqual([replies[0], replies[0], replies[0]]);
  await server.advance(0);
  const [reset, ...more] = mail.take();
  expect([reset.to, more]).toEqual([[email], []]);
  expect(reset.text).toContain(`${server.url}/link#`);

  const password = "a new password";
  await server.stranger.ok("POST", "/links/redeem", { token: tokenIn(reset, "link"), password });
  expect(await server.stranger.outcome("POST", "/login", { name: "Ada", password })).toBe("200");
  expect(server.log).not.toContain(tokenIn(reset, "link"));
});

test("a mail that is put off is sent again, and one refused is not", async ({ server, mail }) => {
  const [ada, bo] = [await server.guest(), await server.guest()];
  await mail.verify(ada, email, ["started"]);
  await server.advance(0);
  mail.answers = [451, 550];
  await startGame(server, slow, [ada, bo]);
  await server.advance(3600);
  const ids = mail.take().map((one) => one.header("message-id"));
  expect(ids).toEqual([expect.stringMatching(/@example.org>$/), ids[0]]);
  expect((await mailChannelOf(ada)).last_error.text).toContain("550");
});

test("a silent mail server holds up neither webhooks nor stopping", async ({
  server,
  web,
  mail,
}) => {
  const ada = await server.guest();
  mail.answers = ["hang"];
  await ada.ok("POST", "/me/channels", { type: "email", email });
  const unanswered = (await mail.next()).header("message-id");
  const hook = await web.webhookOf(ada);
  expect((await ada.ok("POST", `/me/channels/${hook.id}/test`)).last_error).toBeNull();
  expect(await server.stop()).toBe(0);

  await server.start();
  await server.advance(0);
  expect(mail.take().map((one) => one.header("message-id"))).toEqual([unanswered]);
});

test("mail goes by TLS unless the operator says otherwise", async ({ server, certificate }) => {
  const plain = await new MailReceiver().start();
  const secure = await new MailReceiver(certificate, true).start();
  async function errorWith(receiver: MailReceiver, ...more: string[]) {
    await server.stop();
    server.options.args = ["--smtp-url", receiver.url, "--mail-from", "games@example.org", ...more];
    await server.start();
    const user = await server.guest();
    await user.ok("POST", "/me/channels", { type: "email", email });
    await server.advance(0);
    const { last_error } = await mailChannelOf(user);
    expect(receiver.take()).toHaveLength(last_error ? 0 : 1);
    return last_error?.text;
  }
  const trusting = ["--ca-file", certificate.file];
  const login = ["--smtp-user", smtpLogin.user];

  expect(await errorWith(plain)).toContain("could not send mail");
  expect(server.log).toContain("STARTTLS");
  expect(await errorWith(plain, "--smtp-allow-cleartext")).toBeUndefined();
  expect(await errorWith(secure, ...login)).toContain("could not send mail");
  expect(await errorWith(secure, ...trusting, ...login)).toBeUndefined();
  expect(await errorWith(secure, ...trusting, "--smtp-user", "x")).toContain("could not send mail");
  expect(server.log).not.toContain(smtpLogin.password);
  await Promise.all([plain.stop(), secure.stop()]);
});

test("a wrong setting stops the server, and is named", async ({ server, mail }) => {
  await server.stop();
  for (const [named, ...args] of [
    ["--smtp-url", "--smtp-url", mail.url.replace("smtp", "http"), "--mail-from", email],
    ["--mail-from", "--smtp-url", mail.url],
    ["--mail-from", "--smtp-url", mail.url, "--mail-from", "nobody"],
    ["HEXMARCH_SMTP_PASSWORD", "--smtp-url", mail.url, "--mail-from", email, "--smtp-user", "a"],
    ["--contact", "--contact", email],
    ["--ca-file", "--ca-file", `${server.data}/missing.pem`],
  ]) {
    const run = hexmarch(["serve", "--listen", "127.0.0.1:0", "--data", server.data, ...args]);
    expect(run.status).toBe(2);
    expect(run.stderr).toContain(named);
  }
});

test.describe("with limits", () => {
  test.use({ serve: { rateLimits: true } });

  test("many accounts cannot bury one address", async ({ server, mail }) => {
    const outcomes = [];
    while (outcomes.length < 11) {
      const user = await server.guest();
      outcomes.push(await user.outcome("POST", "/me/channels", { type: "email", email }));
    }
    expect(outcomes.slice(9)).toEqual(["201", "429 too_often"]);
    await server.advance(0);
    expect(mail.take()).toHaveLength(10);
  });
});
