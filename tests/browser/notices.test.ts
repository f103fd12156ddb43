import { mergeTests } from "@playwright/test";
import { expectAccessible, phone, signInAs } from "../support/browser";
import { startGame } from "../support/games";
import { tokenIn } from "../support/receivers/mail";
import { test as withReceivers } from "../support/receivers/test";
import { expect, test as inBrowser } from "./fixtures";

const test = mergeTests(inBrowser, withReceivers);

test("the bell rings, leads to the game, and falls silent there", async ({ page, server }) => {
  const [ada, bo] = [await server.guest("Ada"), await server.guest("Bo")];
  await signInAs(page, ada, "/account/notifications");
  await page.getByRole("button", { name: "Notices", exact: true }).click();
  const list = page.getByRole("dialog", { name: "Notices" });
  await expect(list).toContainText("Nothing yet");
  await page.keyboard.press("Escape");

  const name = "<b>Marches</b>";
  const game = await startGame(server, { name, turn_seconds: 7200 }, [ada, bo]);
  await server.advance(5400);
  await page.getByRole("button", { name: "Notices, 2 new" }).click();
  await expect(list.getByRole("listitem")).toHaveText([
    /New: <b>Marches<\/b>: Turn 1 ends soon.*You have until/,
    /New: <b>Marches<\/b>: The game has started/,
  ]);
  await expectAccessible(page);
  await list.getByRole("link", { name: /ends soon/ }).click();
  await expect(page.getByRole("heading", { name })).toBeVisible();

  await game.runOutTheClock();
  const marks = async () =>
    (await ada.get("/me/notices")).notices.map(({ read, notice }: any) => [notice.turn, read]);
  await expect.poll(marks).toEqual([[2, true]]);
});

test("channels are added, chosen, tested and left", async ({ page, server, web, mail }) => {
  const ada = await server.person("Ada");
  await signInAs(page, ada, "/account/notifications");

  await page.getByRole("radio", { name: "Webhook" }).check();
  const endpoint = web.endpoint();
  await page.getByLabel("Webhook URL").fill(endpoint.url);
  await page.getByRole("button", { name: "Add webhook" }).click();
  await expect(page.getByLabel("The secret that signs it")).toHaveValue(/^whsec_/);
  const hook = page.getByRole("listitem", { name: "Webhook: 127.0.0.1" });
  endpoint.answers = [{ status: 500 }];
  await hook.getByRole("button", { name: "Send a test" }).click();
  await expect(hook).toContainText("The receiver answered 500.");
  await hook.getByText("Tell me when").click();
  await hook.getByLabel("A new turn opens").uncheck();
  await hook.getByLabel("I get a message").uncheck();
  const kindsOf = async (at: number) => (await ada.get("/me/channels")).channels[at].kinds;
  await expect.poll(() => kindsOf(1)).toHaveLength(11);
  await expectAccessible(page);
  await hook.getByRole("button", { name: "Send a test" }).click();
  await expect(hook).toContainText("last sent");
  await expect(hook).not.toContainText("500");
  await hook.getByRole("button", { name: "Remove" }).click();
  await page.getByRole("button", { name: "Remove it" }).click();
  await expect(hook).toBeHidden();

  await page.getByRole("radio", { name: "E-mail" }).check();
  await page.getByLabel("E-mail address").fill("ada@example.org");
  await page.getByLabel("Your password").fill("correct horse");
  await page.getByRole("button", { name: "Add address" }).click();
  await expect(page.getByRole("listitem", { name: /^E-mail/ })).toContainText("Not verified");
  const proof = await mail.next();
  await page.context().clearCookies();
  await page.goto(`${server.url}/verify#${tokenIn(proof, "verify")}`);
  await page.getByRole("button", { name: "Confirm" }).click();
  await expect(page.getByText("ada@example.org is confirmed")).toBeVisible();

  await page.goto(`${proof.header("list-unsubscribe")}`.slice(1, -1));
  await page.getByRole("button", { name: "Stop the mail" }).click();
  await expect(page.getByText("No more notices")).toBeVisible();
  expect(await kindsOf(1)).toEqual([]);

  await page.goto(`${server.url}/sign-in`);
  await page.getByRole("link", { name: "Forgot your password?" }).click();
  await page.getByLabel("E-mail address").fill("ada@example.org");
  await page.getByRole("button", { name: "Send me a link" }).click();
  await expect(page.getByText("a link is on its way")).toBeVisible();
  expect((await mail.next()).subject).toBe("Set a new password for Hexmarch");
  await expectAccessible(page);
});

test("the app can be installed, and its worker shows a push", async ({ page, server, web }) => {
  const ada = await server.guest("Ada");
  // A browser subscribes at its maker's push service, so that one call is stood in for.
  const { endpoint, keys, open } = web.subscription();
  await page.addInitScript(
    (subscription) => {
      PushManager.prototype.subscribe = async (options) => {
        Object.assign(window, { subscribedWith: options });
        return { toJSON: () => subscription } as any;
      };
    },
    { endpoint: endpoint.url, keys },
  );
  await page.context().grantPermissions(["notifications"]);
  await signInAs(page, ada, "/account/notifications");

  const devtools = await page.context().newCDPSession(page);
  const { installabilityErrors } = await devtools.send("Page.getInstallabilityErrors");
  expect(installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito")).toEqual([]);
  let registrationId = "";
  devtools.on("ServiceWorker.workerRegistrationUpdated", ({ registrations }) => {
    registrationId = registrations[0]?.registrationId ?? registrationId;
  });
  await devtools.send("ServiceWorker.enable");
  await page.getByRole("button", { name: "Turn on push" }).click();
  await expect(page.getByRole("listitem", { name: /^Push/ })).toContainText("(this device)");
  expect(await page.evaluate("subscribedWith")).toEqual({
    userVisibleOnly: true,
    applicationServerKey: (await ada.get("/notifications")).push_key,
  });

  await startGame(server, { name: "Marches" }, [ada, await server.guest()]);
  const data = JSON.stringify(open(await endpoint.next()));
  const [worker] = page.context().serviceWorkers();
  await worker.evaluate(`{
    const show = registration.showNotification.bind(registration);
    registration.showNotification = (...what) => show(...what).then(() => { self.shown = what; });
  }`);
  await devtools.send("ServiceWorker.deliverPushMessage", {
    origin: server.url,
    registrationId,
    data,
  });
  await expect
    .poll(() => worker.evaluate("self.shown"))
    .toMatchObject([
      "Marches: The game has started",
      {
        body: expect.stringContaining("You have until"),
        data: expect.stringMatching(/^\/games\//),
      },
    ]);

  expect((await page.reload())?.fromServiceWorker()).toBe(false);
  expect(await page.evaluate(() => caches.keys())).toEqual([]);

  await page.goto(`${server.url}/language`);
  await page.getByRole("button", { name: "Deutsch" }).click();
  await expect(page.locator("html")).toHaveAttribute("lang", "de");
  const activeWorker = async () => (await navigator.serviceWorker.ready).active?.scriptURL;
  await expect.poll(() => page.evaluate(activeWorker)).toBe(`${server.url}/service-worker.de.js`);
});

test.describe("on a phone, by plain HTTP", () => {
  test.use(phone);

  test("push says that it needs HTTPS", async ({ page, server }) => {
    const url = server.url.replace("127.0.0.1", "phone.test");
    const { token } = await server.guest();
    await page.context().addCookies([{ name: "hexmarch", value: `${token}`, url }]);
    await page.goto(`${url}/account/notifications`);
    await expect(page.getByText("Push needs HTTPS")).toBeVisible();
    await page.getByRole("button", { name: "Send a test" }).click();
    await expect(page.getByRole("button", { name: "Notices, 1 new" })).toBeVisible();
    await expectAccessible(page);
  });
});
