// Mail servers and push services, as their own docs say that they answer.
import { setTimeout as hold } from "node:timers/promises";
import { startGame } from "../support/games";
import { test } from "../support/receivers/test";
import { expect } from "../support/test";
import { warnings } from "../support/wire";

const email = "ada@example.org";
const slow = { turn_seconds: 14 * 86_400 };

for (const refusals of [
  { sender: "530 5.7.0 Authentication required" },
  { message: "550 5.4.5 Daily user sending limit exceeded" },
]) {
  const [line] = Object.values(refusals);
  test(`After "${line}" a mail waits, and the admin is warned`, async ({ server, mail }) => {
    const ada = await server.guest();
    await mail.verify(ada, email, ["started"]);
    mail.refusals = refusals;
    await startGame(server, { ...slow, bots: 1 }, [ada]);
    await server.advance(25 * 3600);
    const status = await server.admin.get("/admin/status");
    expect(status.warnings).toContainEqual({
      code: "mail_failing",
      detail: expect.stringContaining(line),
    });

    mail.refusals = {};
    await server.advance(3600);
    expect(mail.take()).toMatchObject([{ subject: "A game: The game has started" }]);
    expect(await warnings(server)).not.toContain("mail_failing");
  });
}

test("An address that does not exist gets no more mail", async ({ server, mail }) => {
  const ada = await server.guest();
  await mail.verify(ada, email);
  mail.refusals = { recipient: "550 5.1.1 No such user" };
  await startGame(server, { ...slow, bots: 1 }, [ada]);
  await server.advance(0);
  expect((await ada.get("/me/channels")).channels[1]).toMatchObject({
    state: "gone",
    last_error: { text: expect.stringContaining("does not exist") },
  });
  expect(await warnings(server)).not.toContain("mail_failing");

  mail.refusals = {};
  await startGame(server, { ...slow, bots: 1 }, [ada]);
  await server.advance(3600);
  expect(mail.take()).toEqual([]);
});

test("A mail that takes 17 seconds to accept is sent once", async ({ server, mail }) => {
  const ada = await server.guest();
  await mail.verify(ada, email, ["started"]);
  mail.answers.push(hold(17_000));
  await startGame(server, { ...slow, bots: 1 }, [ada]);
  await server.advance(3600);
  expect(mail.take()).toHaveLength(1);
});

for (const [site, greeting] of [
  ["https://games.example.org", "games.example.org"],
  ["http://192.0.2.7:8080", "[192.0.2.7]"],
]) {
  test.describe(() => {
    test.use({ serve: { args: ["--public-url", site] } });

    test(`A server at ${site} greets the relay as ${greeting}`, async ({ server, mail }) => {
      await (await server.guest()).ok("POST", "/me/channels", { type: "email", email });
      expect((await mail.next()).greeting).toBe(greeting);
    });
  });
}

test("A push that is throttled with 406 is sent again, never with a TTL of 0", async ({
  server,
  web,
}) => {
  const ada = await server.guest();
  const { endpoint } = await web.pushOf(ada, ["started"]);
  endpoint.answers.push({ status: 406, headers: { "retry-after": "100" } });
  const table = await startGame(server, { bots: 1, turn_seconds: 100 }, [ada]);
  await server.advance(0);
  await server.admin.ok("POST", `${table.path}/pause`);
  await server.advance(0.5);
  await server.admin.ok("POST", `${table.path}/resume`);
  await server.advance(99.5);
  expect(endpoint.take().map(({ headers }) => headers.ttl)).toEqual(["100", "1"]);
});

test("The reason for which a push service refuses is logged and shown", async ({ server, web }) => {
  const ada = await server.guest();
  const { id, endpoint } = await web.pushOf(ada);
  const tryIt = async (body: string) => {
    endpoint.answers.push({ status: 403, body });
    return (await ada.ok("POST", `/me/channels/${id}/test`)).last_error.text;
  };
  expect(await tryIt('{"reason":"BadJwtToken"}')).toBe("The receiver answered 403 BadJwtToken.");
  await expect.poll(() => server.log).toContain("BadJwtToken");
  expect(await warnings(server)).toContain("push_refused");
  expect(await tryIt('{"reason":"Visit evil.example"}')).toBe("The receiver answered 403.");
});

test("One user's receivers that never answer take only three senders", async ({ server, web }) => {
  const [ada, bo] = [await server.guest(), await server.guest()];
  const hooks = [];
  while (hooks.length < 10) hooks.push(await web.webhookOf(ada, ["started"]));
  for (const { endpoint } of hooks) endpoint.usually = "hang";
  const prompt = await web.webhookOf(bo, ["started"]);
  await startGame(server, slow, [ada, bo]);
  await prompt.endpoint.next();
  const begun: unknown[] = [];
  await expect
    .poll(() => begun.push(...hooks.flatMap(({ endpoint }) => endpoint.take())))
    .toBeGreaterThanOrEqual(3);
  expect(begun).toHaveLength(3);
});
