import { tokenIn } from "../support/receivers/mail";
import { test as withMail } from "../support/receivers/test";
import { addSecondFactor, adminPerson, codeOf } from "../support/second-factor";
import { hexmarch, usualPassword as password, type Server } from "../support/server";
import { expect, test } from "../support/test";

const signIn = (server: Server, code?: string, more = {}) =>
  server.stranger.outcome("POST", "/login", { name: "Ada", password, code, ...more });

test("It counts only once a first code is right, and then ends other sign-ins", async ({
  server,
}) => {
  const ada = await adminPerson(server, "Ada");
  const begin = (body: object) => ada.outcome("POST", "/me/second-factor", body);
  expect(await begin({ password: "not her password" })).toBe("403 wrong_password");
  const { secret, uri } = await ada.ok("POST", "/me/second-factor", { password });
  expect(new URL(uri).searchParams.get("secret")).toBe(secret);
  expect(await ada.outcome("PUT", "/me/second-factor", { code: "12345" })).toBe("403 wrong_code");
  const elsewhere = await server.signIn("Ada");

  await ada.ok("PUT", "/me/second-factor", { code: await codeOf(server, secret) });
  expect(await elsewhere.outcome("GET", "/me")).toBe("401 bad_token");
  expect(await ada.get("/me/second-factor")).toMatchObject({ recovery_codes_left: 10 });
  expect(await begin({ password })).toBe("409 has_second_factor");
});

test("Signing in takes a code, each code serves once, and it is read as people type it", async ({
  server,
}) => {
  const { secret, used, recovery } = await addSecondFactor(
    server,
    await adminPerson(server, "Ada"),
  );
  expect(await signIn(server)).toBe("403 code_required");
  expect(await signIn(server, used)).toBe("403 wrong_code");
  const code = await codeOf(server, secret);
  expect(await signIn(server, code, { password: "a guess" })).toBe("401 wrong_credentials");
  const both = await Promise.all([1, 2].map(() => signIn(server, code.replace(/^.../, " $& "))));
  expect(both.sort()).toEqual(["200", "403 wrong_code"]);

  const fullWidth = (await codeOf(server, secret)).replace(
    /\d/g,
    (digit) => "０１２３４５６７８９"[+digit],
  );
  expect(await signIn(server, fullWidth)).toBe("200");
  expect(await signIn(server, recovery[0].toUpperCase().replaceAll("-", " "))).toBe("200");
  expect(await signIn(server, recovery[0])).toBe("403 wrong_code");
});

test("Guessing meets waits that grow and outlast a restart, but a recovery code still serves", async ({
  server,
}) => {
  const { secret, recovery } = await addSecondFactor(server, await adminPerson(server, "Ada"));
  for (let guess = 0; guess < 9; ++guess) await signIn(server, "1", { password: "a guess" });
  for (let guess = 0; guess < 5; ++guess) expect(await signIn(server, "1")).toBe("403 wrong_code");
  expect(await signIn(server, await codeOf(server, secret, 29))).toBe("429 too_many_codes");
  await server.advance(1);
  expect(await signIn(server, "1")).toBe("403 wrong_code");
  await server.crashAndRestart();
  expect(await signIn(server, await codeOf(server, secret, 45))).toBe("429 too_many_codes");
  expect(await signIn(server, recovery[0])).toBe("200");
  expect(await signIn(server, await codeOf(server, secret, 20))).toBe("200");
});

withMail(
  "No link does without it, and asking for the code does not use the link up",
  async ({ server, mail }) => {
    const ada = await adminPerson(server, "Ada");
    await mail.verify(ada, "ada@example.org", [], password);
    const { secret } = await addSecondFactor(server, ada);
    await server.stranger.ok("POST", "/password-reset", { email: "ada@example.org" });
    const reset = { token: tokenIn(await mail.next(), "link"), password: "a newer password" };
    const redeem = (body: object) => server.stranger.outcome("POST", "/links/redeem", body);
    expect(await redeem(reset)).toBe("403 code_required");
    expect(await signIn(server, await codeOf(server, secret))).toBe("200");
    expect(await redeem({ ...reset, code: await codeOf(server, secret) })).toBe("200");

    await server.stop();
    server.options.args?.push("--admin-link");
    await server.start();
    await expect.poll(() => server.log).toContain("/link#");
    const token = /\/link#(\w+)/.exec(server.log)?.[1];
    expect(await redeem({ ...reset, token, name: "Ada" })).toBe("403 code_required");
  },
);

test("Its codes are replaced, and it is removed, only with both factors", async ({ server }) => {
  const ada = await adminPerson(server, "Ada");
  const { recovery } = await addSecondFactor(server, ada);
  const renew = "/me/second-factor/recovery-codes";
  for (const [method, path] of [
    ["POST", renew],
    ["DELETE", "/me/second-factor"],
  ]) {
    expect(await ada.outcome(method, path, { password, code: "1" })).toBe("403 wrong_code");
    expect(await ada.outcome(method, path, { password: "a guess", code: recovery[0] })).toBe(
      "403 wrong_password",
    );
  }
  const { recovery_codes } = await ada.ok("POST", renew, { password, code: recovery[0] });
  expect(await signIn(server, recovery[1])).toBe("403 wrong_code");
  await ada.ok("DELETE", "/me/second-factor", { password, code: recovery_codes[0] });
  expect(await signIn(server)).toBe("200");
  expect(server.sql("SELECT count(*) FROM recovery_codes")).toBe("0");
});

test("The command line resets it while the server is stopped, and the audit log tells", async ({
  server,
}) => {
  await addSecondFactor(server, await adminPerson(server, "Ada"));
  const reset = (name: string, data = server.data) =>
    hexmarch(["reset-second-factor", name, "--data", data]);
  expect(reset("Ada")).toMatchObject({ status: 2, stderr: expect.stringContaining("another") });
  await server.stop();
  expect(reset("Ada", `${server.data}/elsewhere`).stderr).toContain("there is no database in");
  expect(reset("Bo")).toMatchObject({ status: 2, stderr: expect.stringContaining("Bo") });
  expect(reset("ada")).toMatchObject({ status: 0, stdout: expect.stringContaining("Ada") });
  expect(reset("Ada").stderr).toContain("no second factor");
  await server.start();
  expect(await signIn(server)).toBe("200");
  const { entries } = await server.admin.get("/admin/audit");
  expect(entries.slice(0, 2).map(({ act }) => act)).toEqual([
    "reset_second_factor",
    "add_second_factor",
  ]);
});

test("Its secrets are in no export or log, and go with the account", async ({ server }) => {
  const ada = await adminPerson(server, "Ada");
  const { secret, recovery } = await addSecondFactor(server, ada);
  const exported = await ada.get("/me/export");
  expect(exported.second_factor).toEqual({ added_at: expect.any(String), recovery_codes_left: 10 });
  for (const text of [secret, ...recovery])
    expect(JSON.stringify(exported) + server.log).not.toContain(text);
  expect(server.sql(".dump recovery_codes")).not.toContain(recovery[0].replaceAll("-", ""));
  await ada.ok("DELETE", "/me", { password });
  expect(server.sql("SELECT user FROM second_factors UNION SELECT user FROM recovery_codes")).toBe(
    "",
  );
});
