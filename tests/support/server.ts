import { type ChildProcess, execFileSync, spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { Client } from "./client";

export const binary = resolve(process.env.HEXMARCH ?? "build/release/hexmarch");
/** The same server with the tests' own expansion. It is built beside the other. */
export const binaryWithMortar = resolve(
  process.env.HEXMARCH_WITH_MORTAR ?? `${binary}_with_mortar`,
);
export const adminToken = "the-admin-token-of-the-tests";
export const usualPassword = "correct horse";

/** Runs a command of the real binary to its end. */
export function hexmarch(args: string[], input?: string | Buffer, program = binary) {
  return spawnSync(program, args, { input, encoding: "utf8", maxBuffer: 1 << 28 });
}

export interface ServerOptions {
  program?: string;
  clock?: "manual" | "system";
  rateLimits?: boolean;
  args?: string[];
  env?: Record<string, string>;
}

/** For `test.use({ serve: serverWithMortar })`. */
export const serverWithMortar: ServerOptions = { program: binaryWithMortar };

/** The real binary, on a port and a data folder of its own. */
export class Server {
  readonly data = mkdtempSync(join(tmpdir(), "hexmarch-"));
  url = "";
  /** All that it has printed, over every start. */
  log = "";
  private process?: ChildProcess;
  private names = 0;

  constructor(public options: ServerOptions = {}) {}

  get admin() {
    return new Client(this.url, adminToken);
  }

  get stranger() {
    return new Client(this.url);
  }

  get pid() {
    return this.process?.pid;
  }

  /** Starts it; after a stop, on the same port and data. */
  async start() {
    const { clock = "manual", rateLimits = false, args = [], env = {} } = this.options;
    const listen = this.url ? new URL(this.url).host : "127.0.0.1:0";
    const flags = ["--listen", listen, "--data", this.data, "--clock", clock];
    const child = spawn(
      this.options.program ?? binary,
      ["serve", ...flags, "--rate-limits", rateLimits ? "on" : "off", ...args],
      {
        env: { ...process.env, HEXMARCH_ADMIN_TOKEN: adminToken, ...env },
      },
    );
    this.process = child;
    const from = this.log.length;
    this.url = await new Promise((started, failed) => {
      const read = (chunk: Buffer) => {
        this.log += chunk;
        const port = /listening on \S+:(\d+)\n/.exec(this.log.slice(from))?.[1];
        if (port) started(`http://127.0.0.1:${port}`);
      };
      child.stdout.on("data", read);
      child.stderr.on("data", read);
      child.once("error", failed);
      child.once("close", () => failed(new Error(`The server did not start:\n${this.log}`)));
    });
    return this;
  }

  /** Returns the exit code, which is null if the signal killed it. */
  async stop(signal: NodeJS.Signals = "SIGTERM") {
    const child = this.process;
    if (child && child.exitCode === null && child.signalCode === null) {
      child.kill(signal);
      await once(child, "close");
    }
    return child?.exitCode ?? null;
  }

  /** Does something while the process is stopped, so that it reads nothing. */
  async whileFrozen<T>(work: () => Promise<T>) {
    process.kill(Number(this.pid), "SIGSTOP");
    try {
      return await work();
    } finally {
      process.kill(Number(this.pid), "SIGCONT");
    }
  }

  async crashAndRestart() {
    await this.stop("SIGKILL");
    await this.start();
  }

  /** Kills it, and starts it again so much later by its manual clock. */
  async goDownFor(seconds: number) {
    const later = new Date((await this.advance(0)) + seconds * 1000).toISOString();
    const { args = [] } = this.options;
    const others = args.filter((_, at) => ![args[at], args[at - 1]].includes("--clock-start"));
    await this.stop("SIGKILL");
    this.options = { ...this.options, args: [...others, "--clock-start", later] };
    await this.start();
    this.options = { ...this.options, args: others };
  }

  /** For damaging the database, or looking where no route does. */
  sql(statement: string) {
    const args = ["-cmd", ".timeout 5000", join(this.data, "hexmarch.db"), statement];
    return execFileSync("sqlite3", args, { encoding: "utf8" }).trim();
  }

  /** Stops it, removes its data, and fails if it had crashed or will not stop cleanly. */
  async dispose() {
    const code = await this.stop();
    rmSync(this.data, { recursive: true, force: true });
    if (code !== 0 && this.process?.signalCode !== "SIGKILL") {
      throw new Error(`The server ended with ${code ?? this.process?.signalCode}:\n${this.log}`);
    }
  }

  /** Moves the manual clock, and gives its time once all that fell due is done. */
  async advance(seconds: number) {
    return Date.parse((await this.admin.ok("POST", "/clock", { seconds })).now);
  }

  /** A new guest, which costs no password hash. */
  guest(name = `Player ${++this.names}`) {
    return this.stranger.signUp({ guest: true, name });
  }

  person(name: string, password = usualPassword) {
    return this.stranger.signUp({ name, password });
  }

  /** An account's public profile. */
  profileOf(who: Client) {
    return this.stranger.get(`/users/${who.user.id}`);
  }

  signIn(name: string, password = usualPassword, headers = {}) {
    return this.stranger.becomeBy("/login", { name, password }, headers);
  }
}
