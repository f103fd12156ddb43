// Payments, against a stand-in for Stripe.
import { spawnSync } from "node:child_process";
import { commanderOf, one, veteran, wealthOf, withCommander } from "../support/commanders";
import { type StripeStandIn, stripeKey, webhookSecret } from "../support/receivers/stripe";
import { binary, usualPassword } from "../support/server";
import { expect, test as withoutPayments } from "../support/test";
import { stripeFixtures } from "../support/withStripe";

const test = withoutPayments.extend<{ stripe: StripeStandIn }>(stripeFixtures);
const boughtGold = async (led) => (await commanderOf(led)).gold.bought;
const states = async (led) => (await led.get("/me/purchases")).purchases.map(({ state }) => state);

withoutPayments("Payments are off by default", async ({ server }) => {
  const ann = await veteran(server, "Ann");
  expect((await ann.get("/shop")).payments).toBeUndefined();
  const body = { commander: ann.commander, product: "gold-300" };
  expect(await ann.outcome("POST", "/me/purchases", body)).toBe("404 not_found");
  expect(await ann.outcome("POST", "/stripe/events", {})).toBe("404 not_found");
});

test("A checkout is asked for just as Stripe's own package would", async ({ server, stripe }) => {
  const ann = await veteran(server, "Ann");
  const request = { commander: ann.commander, product: "gold-300" };
  const key = { "idempotency-key": "once" };
  const { purchase, url } = await ann.ok("POST", "/me/purchases", request, key);
  expect(await ann.ok("POST", "/me/purchases", request, key)).toEqual({ purchase, url });
  expect([url, await boughtGold(ann)]).toEqual([stripe.sessions[0].url, 0]);

  await stripe.client.checkout.sessions.create({
    mode: "payment",
    success_url: `${server.url}/shop/support?purchase=${purchase.id}`,
    cancel_url: `${server.url}/shop/support`,
    client_reference_id: purchase.id,
    payment_intent_data: { metadata: { purchase: purchase.id } },
    line_items: [
      {
        quantity: 1,
        price_data: {
          currency: "usd",
          unit_amount: 299,
          product_data: { name: "300 gold in Hexmarch" },
        },
      },
    ],
  });
  expect(stripe.asked.length).toBe(2);
  const [ours, theirs] = stripe.asked;
  expect(ours.form).toEqual(theirs.form);
  for (const name of ["authorization", "content-type", "stripe-version"])
    expect(ours.headers[name], name).toBe(theirs.headers[name]);
});

test("A request is repeated with its key when Stripe says to, and no secret is logged", async ({
  server,
  stripe,
}) => {
  const ann = await veteran(server, "Ann");
  const begin = () =>
    ann.outcome("POST", "/me/purchases", { commander: ann.commander, product: "gold-700" });
  stripe.failures = [{ status: 500 }, { status: 400, headers: { "stripe-should-retry": "true" } }];
  expect(await begin()).toBe("201");
  expect(stripe.asked.map(({ headers }) => headers["idempotency-key"])).toEqual(
    Array(3).fill(`hexmarch-${stripe.sessions[0].client_reference_id}`),
  );

  stripe.failures = [{ status: 401 }, { status: 503, headers: { "stripe-should-retry": "false" } }];
  expect([await begin(), await begin(), stripe.asked.length]).toEqual([
    "409 no_checkout",
    "409 no_checkout",
    5,
  ]);
  expect(await states(ann)).toEqual(["failed", "failed", "open"]);
  expect(server.log).toContain("api_key_expired");
  const told =
    server.log +
    JSON.stringify([
      await server.admin.get("/admin/status"),
      await server.admin.get("/admin/purchases"),
      await ann.get("/shop"),
    ]);
  expect(told).not.toMatch(new RegExp(`${stripeKey}|${webhookSecret}`));
});

test("Only a signed event of the right amount grants, and it grants once", async ({
  server,
  stripe,
}) => {
  const ann = await veteran(server, "Ann");
  const session = await stripe.begin(ann);
  const paid = { ...session, payment_status: "paid" };
  const type = "checkout.session.completed";
  expect(await ann.outcome("POST", "/stripe/events", { type, data: { object: paid } })).toBe(
    "400 bad_signature",
  );
  expect(await stripe.send(type, paid, { secret: "whsec_another" })).toBe("400 bad_signature");
  expect(await stripe.send(type, paid, { age: 301 })).toBe("400 bad_signature");
  expect(await stripe.pay(session, { id: "cs_test_another" })).toBe("204");
  expect(await stripe.send("customer.created", { id: "cus_1" })).toBe("204");
  await stripe.pay(await stripe.begin(ann), { amount_total: 1 });
  await stripe.pay(await stripe.begin(ann), { currency: "jpy" });
  await stripe.send(
    type,
    { ...(await stripe.begin(ann)), payment_status: "paid" },
    { livemode: true },
  );
  expect(await boughtGold(ann)).toBe(0);

  await Promise.all([stripe.pay(session), stripe.pay(session)]);
  await server.crashAndRestart();
  await stripe.send("checkout.session.async_payment_succeeded", paid);
  await stripe.send("checkout.session.expired", session);
  expect(await boughtGold(ann)).toBe(300);
  expect(await states(ann)).toEqual(["mismatched", "mismatched", "mismatched", "paid"]);
  expect((await server.admin.get("/admin/purchases")).purchases[3]).toMatchObject({
    buyer: { name: "Ann" },
    granted: 300,
    payment: session.payment_intent,
  });
  expect((await (await server.guest()).get("/me/purchases")).purchases).toEqual([]);
});

test("A delayed payment grants when it succeeds, in any order of events", async ({
  server,
  stripe,
}) => {
  const ann = await veteran(server, "Ann");
  const [slow, early, failing] = [
    await stripe.begin(ann),
    await stripe.begin(ann),
    await stripe.begin(ann),
  ];
  const succeed = (session) =>
    stripe.send("checkout.session.async_payment_succeeded", { ...session, payment_status: "paid" });
  await succeed(early);
  await stripe.send("checkout.session.async_payment_failed", failing);
  for (const session of [slow, early, failing])
    await stripe.send("checkout.session.completed", session);
  expect([await states(ann), await boughtGold(ann)]).toEqual([
    ["failed", "paid", "processing"],
    300,
  ]);
  await server.advance(10 * 86_400);
  expect(await ann.outcome("DELETE", `/me/commanders/${ann.commander}`)).toBe(
    "409 commander_in_use",
  );
  await succeed(slow);
  expect(await boughtGold(ann)).toBe(600);
});

test("Refunds take gold back in proportion, even before the payment is known", async ({
  server,
  stripe,
}) => {
  const ann = await veteran(server, "Ann");
  const session = await stripe.begin(ann);
  await stripe.refund(session, 100, 10);
  await stripe.pay(session);
  expect(await boughtGold(ann)).toBe(199); // 300 × 199 ÷ 299, rounded down.
  await stripe.refund(session, 299, 20);
  await stripe.refund(session, 100, 10);
  expect(await boughtGold(ann)).toBe(0);
  const failed = { id: "re_2", payment_intent: session.payment_intent, amount: 199, created: 20 };
  for (const _ of [1, 2]) await stripe.send("refund.failed", failed, { created: 30 });
  expect(await boughtGold(ann)).toBe(199);
});

test("A lost dispute leaves a debt, which blocks spending until it is paid off", async ({
  server,
  stripe,
}) => {
  const [ann, bob] = [
    await veteran(server, "Ann", 20, ["storm", "gust"]),
    await veteran(server, "Bob"),
  ];
  const session = await stripe.begin(ann);
  await stripe.pay(session);
  const shop = (way: string, body: object) =>
    ann.outcome("POST", `/me/commanders/${ann.commander}/${way}`, body);
  await shop("buy", { look: "hat.horns" });
  const earlier = await ann.ok("POST", "/me/trades", {
    commander: ann.commander,
    to: "Bob",
    give: one("storm"),
  });

  const dispute = { id: "dp_1", payment_intent: session.payment_intent, amount: 299 };
  await stripe.send("charge.dispute.created", { ...dispute, status: "needs_response" });
  await stripe.send("charge.dispute.closed", { ...dispute, id: "dp_0", status: "won" });
  expect(await boughtGold(ann)).toBe(150);
  await stripe.send("charge.dispute.closed", { ...dispute, status: "lost" });
  const debt = async () => (await ann.get("/me/commanders")).debt;
  expect([await debt(), (await commanderOf(ann)).gold]).toEqual([130, { earned: 0, bought: 0 }]);

  expect(await shop("buy", { card: "tide" })).toBe("409 in_debt");
  expect(
    await ann.outcome("POST", "/me/trades", {
      commander: ann.commander,
      to: "Bob",
      give: one("storm"),
    }),
  ).toBe("409 in_debt");
  expect(await bob.outcome("POST", `/me/trades/${earlier.id}/confirm`, { revision: 1 })).toBe(
    "409 offer_not_covered",
  );
  await shop("sell", { card: "gust" });
  expect([await debt(), await wealthOf(ann)]).toEqual([110, [0, "storm"]]);

  await ann.ok("DELETE", `/me/commanders/${ann.commander}`);
  const next = await withCommander(ann);
  await stripe.pay(await stripe.begin(next));
  expect([await debt(), await boughtGold(next)]).toEqual([0, 190]);
});

test("The badge shows on a seat until it is refunded, and only people can pay", async ({
  server,
  stripe,
}) => {
  const ann = await veteran(server, "Ann");
  const session = await stripe.begin(ann, "supporter");
  await stripe.pay(session);
  const isSupporter = async () =>
    (await server.stranger.get("/users/Ann/commander")).commander.supporter;
  const buy = (who, product: string) =>
    who.outcome("POST", "/me/purchases", { commander: who.commander, product });
  expect([await isSupporter(), await buy(ann, "supporter")]).toEqual([true, "409 already_owned"]);
  await stripe.refund(session, 100, 10);
  expect(await isSupporter()).toBe(true);
  await stripe.refund(session, 499, 20);
  expect(await isSupporter()).toBe(false);

  expect(await buy(ann, "gold-999999")).toBe("400 invalid_request");
  for (const other of [
    await server.guest(),
    await ann.becomeBy("/users", { bot: true, name: "Bot" }),
  ])
    expect(await buy(await withCommander(other), "gold-300")).toBe("403 people_only");
});

test("Purchases are exported, and outlast a deleted account without its name", async ({
  server,
  stripe,
}) => {
  const ann = await veteran(server, "Ann");
  const [paid, late] = [await stripe.begin(ann), await stripe.begin(ann)];
  await stripe.pay(paid);
  expect((await ann.get("/me/export")).purchases).toMatchObject([
    { state: "open" },
    { state: "paid" },
  ]);
  await ann.ok("DELETE", "/me", { password: usualPassword });
  expect([await stripe.pay(late), await stripe.refund(paid, 299)]).toEqual(["204", "204"]);
  const { text, body } = await server.admin.send("GET", "/admin/purchases");
  expect(body.purchases).toMatchObject([
    { state: "paid", granted: 0 },
    { returned: 299, granted: 0 },
  ]);
  expect(text).not.toContain('"Ann"');
  expect(server.sql("SELECT count(*) FROM ledger")).toBe("0");
});

test("The doctor checks the settings of payments, and asks nothing of Stripe", ({
  server,
  stripe,
}) => {
  const doctor = (more: Record<string, string>) => {
    const named = Object.entries(more).map(([name, value]) => [`HEXMARCH_${name}`, value]);
    const env = { ...process.env, ...stripe.added({}).env, ...Object.fromEntries(named) };
    return spawnSync(binary, ["doctor", "--data", server.data], { env, encoding: "utf8" }).stdout;
  };
  expect(doctor({})).toMatch(/warning +payments +Stripe needs an https public_url.*a test key/s);
  expect(doctor({ GOLD_PACKS: "100 = 3" })).toMatch(/warning +payments +A price is under 50/);
  for (const [setting, fault] of [
    [{ STRIPE_WEBHOOK_SECRET: "" }, "need each other"],
    [{ STRIPE_KEY: "pk_test_public" }, "must be a secret or restricted key"],
    [{ STRIPE_KEY: `${stripeKey}\n` }, "has no spaces"],
    [{ STRIPE_KEY: "sk_live_real" }, "must be https with a live key"],
    [{ STRIPE_WEBHOOK_SECRET: "we_1" }, "begins whsec_"],
    [{ CURRENCY: "KWD" }, "hundredths or in whole units"],
    [{ CURRENCY: "isk" }, "must end in 00"],
    [{ GOLD_PACKS: "300=2.99" }, "must be GOLD=PRICE"],
    [{ GOLD_PACKS: "300=299,300=199" }, "twice"],
  ] as const) {
    const report = doctor(setting);
    expect(report).toMatch(new RegExp(`FAILED .*${fault}`));
    expect(report).not.toContain(stripeKey);
  }
  expect(doctor({ STRIPE_KEY: "", STRIPE_WEBHOOK_SECRET: "" })).not.toContain("payments");
  expect(stripe.asked).toEqual([]);
});
