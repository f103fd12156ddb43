import { readFileSync } from "node:fs";
import { IntlMessageFormat } from "intl-messageformat";
import type { Client } from "../support/client";
import { deploy, startGame } from "../support/games";
import { test } from "../support/receivers/test";
import { expect } from "../support/test";

const languages = ["de", "es", "fr", "pt", "ja"];
const accepting = (language: string) => ({ "accept-language": language });
const choose = (who: Client, chosen: string | null, headers = {}) =>
  who.ok("PUT", "/me/language", { chosen }, headers);

/** A message as the client's library words it, which the server's must agree with. */
function words(language: string, key: string, values = {}) {
  const catalogue = JSON.parse(readFileSync(`schema/messages/${language}.json`, "utf8"));
  return `${new IntlMessageFormat(catalogue[`server.${key}`], language).format(values)}`;
}

test("A refusal follows the account, or else Accept-Language, and its code never changes", async ({
  server,
}) => {
  const ada = await server.guest();
  for (const language of languages) {
    const { body } = await ada.send(
      "GET",
      "/admin/users",
      undefined,
      accepting(`sv, ${language};q=0.8`),
    );
    expect(body).toMatchObject({ code: "not_allowed", detail: words(language, "http.adminOnly") });
    expect(body.detail).not.toBe(words("en", "http.adminOnly"));
    const wrong = await ada.send("PATCH", "/me/settings", { sound: 1 }, accepting(language));
    expect(wrong.body).toMatchObject({
      member: "sound",
      detail: expect.stringMatching(/^sound\s?[:：]/),
    });
  }
  const refusal = async () =>
    (await ada.send("GET", "/admin/users", undefined, accepting("fr"))).body.detail;
  await choose(ada, "ja");
  await server.crashAndRestart();
  expect(await refusal()).toBe(words("ja", "http.adminOnly"));
  await choose(ada, null);
  expect(await refusal()).toBe(words("fr", "http.adminOnly"));
  expect((await ada.send("PUT", "/me/language", { chosen: "sv" })).body.detail).toMatch(
    /^chosen: .*de/,
  );

  const tooLarge = await ada.send("POST", "/login", " ".repeat(70_000), accepting("de"));
  expect(tooLarge.body.detail).toBe(words("de", "http.bodyTooLarge", { kibibytes: 64 }));
  const events = await ada.listen(accepting("es"));
  events.send({ type: "watch", game: "none" });
  expect((await events.next("error")).detail).toBe(words("es", "games.noSuchGame"));
});

test("Each player of one game reads it in their own language, and what they typed stays", async ({
  server,
}) => {
  const [ada, bo] = [await server.guest("Ada"), await server.guest("Bo")];
  await choose(bo, "de");
  const game = await startGame(server, { name: "Seat {1}'s", seats: 3, bots: 1 }, [ada, bo]);
  await server.admin.ok("POST", `${game.path}/pause`);
  await server.admin.ok("POST", `${game.path}/resume`);
  const read = async (who: Client) => {
    const { name, players } = await game.read(who);
    const refused = await who.send("PUT", game.orders(1), { orders: [deploy([3, 0], 1)] });
    return {
      typed: [name, players[0].name],
      worded: [
        players[2].name,
        refused.body.problems[0].message,
        (await who.get(`${game.path}/announcements`)).announcements[0].text,
        (await who.get("/me/notices")).notices[0].notice.text,
        (await who.get("/quests")).quests[0].brief,
        (await who.get("/library/twin-passes")).about,
        JSON.stringify((await who.get("/voyage")).words),
      ],
    };
  };
  const [english, german] = [await read(ada), await read(bo)];
  expect([english.typed, german.typed]).toEqual(Array(2).fill(["Seat {1}'s", "Ada"]));
  expect(german.worded.filter((text) => english.worded.includes(text))).toEqual([]);
  expect(german.worded[2]).toBe(words("de", "announcements.paused"));
  // Or else a person could pass for the computer with German readers.
  for (const name of [german.worded[0], words("fr", "names.seat", { seat: 2 })])
    expect(await server.stranger.outcome("POST", "/users", { guest: true, name })).toBe(
      "409 name_taken",
    );
});

test("Mail and push are in the last browser's language until one is chosen", async ({
  server,
  mail,
  web,
}) => {
  const ada = await server.stranger.becomeBy("/users", { guest: true }, accepting("ja-JP"));
  expect(ada.user.name).toContain(words("ja", "names.guest"));
  await mail.verify(ada, "ada@example.org", ["started", "game_over"]);
  const game = await startGame(server, { turn_seconds: 7200, bots: 1 }, [ada]);
  const started = await mail.next();
  expect(started.subject).toContain(words("ja", "notices.started.title"));
  expect(started.header("content-language")).toBe("ja");
  expect(started.text).toMatch(/\d+月\d+日/);
  expect(started.text.replace(/http\S+|UTC/g, "")).not.toMatch(/[a-z]{3}/i);

  const push = await web.pushOf(ada, ["game_over"]);
  expect(await choose(ada, "pt", accepting("fr"))).toEqual({ chosen: "pt", browser: "fr" });
  await server.admin.ok("POST", `${game.path}/cancel`);
  await server.advance(3600);
  expect(mail.take().at(-1)?.text).toContain(words("pt", "notices.cancelled.text"));
  expect(push.notices().at(-1).text).toContain(words("pt", "notices.cancelled.text"));
});

test("The language is exported, and an erased name leaves every translation", async ({
  server,
}) => {
  const [ada, taro] = [await server.guest(), await server.guest("太郎")];
  await choose(taro, "ja");
  expect((await taro.get("/me/export")).language).toEqual({ chosen: "ja", browser: "en" });
  const game = await startGame(server, {}, [ada, taro]);
  await server.admin.ok("PUT", `${game.path}/players/2`, { computer: true });
  const stored = () => server.sql("SELECT texts FROM announcements");
  expect(stored().match(/太郎/g)).toHaveLength(6);
  await taro.ok("DELETE", "/me", {});
  expect(stored()).not.toContain("太郎");
  expect(server.sql(`SELECT language FROM users WHERE id = '${taro.user.id}'`)).toBe("");
});
