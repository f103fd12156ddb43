import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { defineConfig } from "@playwright/test";

/** The system's Chromium; or nothing, which means Playwright's own. A snap cannot be driven. */
function findChromium(): string | undefined {
  const onPath = (process.env.PATH ?? "").split(delimiter).map((dir) => join(dir, "chromium"));
  return (
    process.env.CHROMIUM ?? onPath.find((path) => existsSync(path) && !path.includes("/snap/"))
  );
}

export const launchOptions = {
  executablePath: findChromium(),
  args: [
    "--disable-gpu",
    "--disable-quic",
    // `phone.test` is loopback that a browser does not trust, as a LAN address is.
    "--host-resolver-rules=MAP phone.test 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
  ],
};

export default defineConfig({
  timeout: 120_000,
  expect: { timeout: 15_000 },
  workers: 2,
  forbidOnly: Boolean(process.env.CI),
  // `dot` prints the failures last, where a shortened log still has them.
  reporter: process.env.CI ? "dot" : "line",
  projects: [
    { name: "api", testDir: "tests/api" },
    {
      name: "browser",
      testDir: "tests/browser",
      use: {
        viewport: { width: 1366, height: 768 },
        screenshot: "only-on-failure",
        launchOptions,
      },
    },
    { name: "other-browsers", testDir: "tests/other-browsers", workers: 1 },
  ],
});
