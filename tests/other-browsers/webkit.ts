import { type ChildProcess, spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, readdirSync } from "node:fs";
import { createInterface } from "node:readline";
import { expect } from "@playwright/test";
import { WebDriver } from "selenium-webdriver";
import { Executor, HttpClient } from "selenium-webdriver/http/index.js";
import { waitForServer } from "selenium-webdriver/http/util.js";
import { findFreePort } from "selenium-webdriver/net/portprober.js";
import type { Driver } from "./driver";

/** Its folder is named after the architecture and WebKit's API version. */
function findMiniBrowser() {
  const found = readdirSync("/usr/lib")
    .flatMap((folder) => ["4.1", "4.0"].map((api) => `/usr/lib/${folder}/webkit2gtk-${api}`))
    .map((folder) => `${folder}/MiniBrowser`)
    .find(existsSync);
  if (!found) throw new Error("There is no MiniBrowser. Install webkit2gtk-driver.");
  return found;
}

async function stop(child: ChildProcess) {
  if (child.exitCode === null && child.kill()) await once(child, "exit");
}

/** WebKitGTK cannot run without a display. */
async function startDisplay() {
  const options = ["-displayfd", "1", "-screen", "0", "1600x1000x24", "-nolisten", "tcp"];
  const xvfb = spawn("Xvfb", options, { stdio: ["ignore", "pipe", "ignore"] });
  await once(xvfb, "spawn");
  const [number] = await once(createInterface(xvfb.stdout), "line");
  return { xvfb, display: `:${number}` };
}

export async function startWebKit(): Promise<Driver> {
  const binary = findMiniBrowser();
  const { xvfb, display } = await startDisplay();
  const port = await findFreePort("127.0.0.1");
  const service = spawn("WebKitWebDriver", [`--port=${port}`], {
    env: { ...process.env, DISPLAY: display, WEBKIT_SKIA_ENABLE_CPU_RENDERING: "1" },
    stdio: "ignore",
  });
  const stopBoth = () => stop(service).then(() => stop(xvfb));

  let session: WebDriver;
  try {
    const url = `http://127.0.0.1:${port}`;
    await waitForServer(url, 30_000);
    session = await WebDriver.createSession(new Executor(new HttpClient(url)), {
      "webkitgtk:browserOptions": { binary, args: ["--automation"] },
    });
  } catch (error) {
    await stopBoth();
    throw error;
  }

  const run: Driver["run"] = (work, ...args) => session.executeScript(work, ...args);
  const pageSize = () => run(() => ({ width: innerWidth, height: innerHeight }));
  const window = session.manage().window();
  const toolbar = (await window.getRect()).height - (await pageSize()).height;
  return {
    open: (url) => session.get(url),
    run,
    click: ({ x, y }) => session.actions().move({ x, y, duration: 0 }).click().perform(),
    type: (text) => session.actions().sendKeys(text).perform(),
    async resize(width, height) {
      await window.setRect({ width, height: height + toolbar });
      await expect.poll(pageSize).toEqual({ width, height });
    },
    screenshot: async () => Buffer.from(await session.takeScreenshot(), "base64"),
    close: () => session.quit().finally(stopBoth),
  };
}
