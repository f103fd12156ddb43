import { execFileSync } from "node:child_process";
import type { Client } from "./client";
import { type Server, usualPassword } from "./server";

export async function adminPerson(server: Server, name: string) {
  const person = await server.person(name);
  await server.admin.ok("PATCH", `/admin/users/${person.user.id}`, { admin: true });
  return person;
}

/** What an authenticator app shows once the clock has gone on by so much. */
export async function codeOf(server: Server, secret: string, seconds = 30) {
  const now = `@${Math.floor((await server.advance(seconds)) / 1000)}`;
  return execFileSync("oathtool", ["--totp", "--base32", "--now", now, secret], {
    encoding: "utf8",
  }).trim();
}

export async function addSecondFactor(server: Server, admin: Client) {
  const { secret } = await admin.ok("POST", "/me/second-factor", { password: usualPassword });
  const code = await codeOf(server, secret);
  const { recovery_codes } = await admin.ok("PUT", "/me/second-factor", { code });
  return { secret, used: code, recovery: recovery_codes as string[] };
}
