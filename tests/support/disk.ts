import { execFileSync } from "node:child_process";
import { mkdtempSync, renameSync, rmSync, truncateSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { Server } from "./server";
import { test as base } from "./test";

/** The disk under a server that was started with `env`. */
export class FaultyDisk {
  readonly folder = mkdtempSync(join(tmpdir(), "hexmarch-disk-"));
  readonly env = {
    FAULTY_DISK: this.folder,
    LD_PRELOAD: join(this.folder, "faulty_disk.so"),
    ASAN_OPTIONS: `${process.env.ASAN_OPTIONS ?? ""}:verify_asan_link_order=0`,
  };

  constructor() {
    const source = "tests/support/faulty_disk.c";
    execFileSync("cc", ["-shared", "-fPIC", "-o", this.env.LD_PRELOAD, source]);
  }

  /** So many more writes and syncs succeed; then the disk is full, and no sync works. */
  failAfter(calls: number) {
    this.setSize("calls-left", calls);
  }

  /** No transaction can write more than this. */
  cramp(bytes: number) {
    this.setSize("cramped", bytes);
  }

  /** It says that only this much is free. */
  leaveFree(bytes: number) {
    this.setSize("free", bytes);
  }

  private setSize(name: string, bytes: number) {
    const next = join(this.folder, "next");
    writeFileSync(next, "");
    truncateSync(next, bytes);
    renameSync(next, join(this.folder, name));
  }

  /** Each sync takes 1.2 seconds. */
  slow() {
    writeFileSync(join(this.folder, "slow"), "");
  }

  /** No sync returns. */
  stall() {
    writeFileSync(join(this.folder, "stalled"), "");
  }

  heal() {
    for (const name of ["calls-left", "cramped", "free", "slow", "stalled"]) {
      rmSync(join(this.folder, name), { force: true });
    }
  }
}

/** As the usual `test`, but the server runs on `disk`. */
export const test = base.extend<{ disk: FaultyDisk }>({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from here.
  disk: async ({}, use) => {
    const disk = new FaultyDisk();
    await use(disk);
    rmSync(disk.folder, { recursive: true });
  },
  server: async ({ serve, disk }, use) => {
    const server = await new Server({ ...serve, env: { ...serve.env, ...disk.env } }).start();
    await use(server);
    disk.heal();
    await server.dispose();
  },
});
