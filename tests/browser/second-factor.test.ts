import { expectAccessible, signInAs } from "../support/browser";
import { adminPerson, codeOf } from "../support/second-factor";
import { usualPassword } from "../support/server";
import { expect, test } from "./fixtures";

test("An admin is urged to add a second factor, signs in with it, and removes it", async ({
  page,
  anotherPage,
  server,
}) => {
  await signInAs(page, await adminPerson(server, "Ada"), "/admin");
  await page.getByRole("link", { name: "Add a second factor." }).click();
  await page.getByRole("button", { name: "Add a second factor" }).click();
  const dialog = page.getByRole("dialog");
  const code = dialog.getByLabel("Code", { exact: true });
  await dialog.getByLabel("Password").fill(usualPassword);
  await page.keyboard.press("Enter");
  const secret = await dialog.getByLabel("Key").inputValue();
  await expectAccessible(page);
  await code.fill("12345");
  await page.keyboard.press("Enter");
  await expect(code).toHaveAccessibleDescription(/That code is wrong/);
  await code.fill(await codeOf(server, secret));
  await page.keyboard.press("Enter");
  await expect(dialog.getByRole("listitem")).toHaveCount(10);
  const [recovery] = await dialog.getByRole("listitem").allTextContents();
  await dialog.getByRole("button", { name: "I have kept them" }).click();
  await expect(page.getByText("10 recovery codes are left.")).toBeVisible();

  const phone = await anotherPage();
  await phone.goto(`${server.url}/sign-in?next=/admin`);
  await phone.getByLabel("Name").fill("Ada");
  await phone.getByLabel("Password").fill(usualPassword);
  const asked = phone.waitForResponse("**/me/second-factor");
  await phone.keyboard.press("Enter");
  await expect(phone.getByLabel("Code")).toBeFocused();
  await phone.keyboard.type(`${await codeOf(server, secret)}\n`);
  await asked;
  await expect(phone.getByRole("heading", { level: 1 })).toHaveText("Admin");
  await expect(phone.getByText("Your password alone")).toBeHidden();

  await page.getByRole("button", { name: "Remove" }).click();
  await dialog.getByLabel("Password").fill(usualPassword);
  await code.fill(recovery);
  await page.keyboard.press("Enter");
  await expect(page.getByRole("button", { name: "Add a second factor" })).toBeVisible();
});
