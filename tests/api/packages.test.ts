import { execFileSync } from "node:child_process";
import { cpSync, existsSync, readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, test } from "@playwright/test";
import { binary } from "../support/server";

const scratch = (name: string) => test.info().outputPath(name);
const run = (command: string, ...args: string[]) =>
  execFileSync(command, args, { encoding: "utf8", stdio: "pipe" });

/** Builds and runs tests/consumer, and checks that it looked for none of the server's needs. */
function consume(...options: string[]) {
  const build = scratch("consumer");
  run("cmake", "-S", "tests/consumer", "-B", build, "-G", "Ninja", ...options);
  run("cmake", "--build", build);
  expect(run(join(build, "consumer"))).toBe("Turn 2 is open.\n");
  const found = readFileSync(join(build, "CMakeCache.txt"), "utf8").match(/^[\w-]+(?=:)/gm);
  expect(found?.filter((name) => /boost|sqlite|node|nlohmann/i.test(name))).toEqual([]);
}

test("Another project finds the installed engine @packages", () => {
  run("cmake", "-S", ".", "-B", scratch("engine"), "-G", "Ninja", "-DHEXMARCH_SERVER=OFF");
  run("cmake", "--install", scratch("engine"), "--prefix", scratch("prefix"));
  consume(`-DCMAKE_PREFIX_PATH=${scratch("prefix")}`);
});

test("Another project fetches the engine from a git URL @packages", () => {
  const repository = scratch("repository");
  for (const path of ["CMakeLists.txt", "cmake", "engine", "server"]) {
    cpSync(path, join(repository, path), { recursive: true });
  }
  const git = (...args: string[]) =>
    run("git", "-C", repository, "-c", "user.name=Test", "-c", "user.email=", ...args);
  git("init", "--initial-branch=main");
  git("add", ".");
  git("commit", "--no-gpg-sign", "--message", "The engine");
  consume(`-DENGINE_URL=file://${repository}`, "-DENGINE_TAG=main");
});

test("The .deb holds a server that runs, with its unit, settings and guide @packages", () => {
  test.skip(!existsSync("/etc/debian_version"), "It needs dpkg.");
  const config = join(dirname(binary), "CPackConfig.cmake");
  const quickly = "CPACK_DEBIAN_COMPRESSION_TYPE=zstd";
  run("cpack", "--config", config, "-B", scratch("out"), "-D", quickly);
  const deb = join(
    scratch("out"),
    `${readdirSync(scratch("out")).find((name) => name.endsWith(".deb"))}`,
  );
  expect(run("dpkg-deb", "--field", deb, "Depends")).toMatch(/adduser.*libsqlite3-0/);

  const root = scratch("root");
  run("dpkg-deb", "--raw-extract", deb, root);
  expect(readdirSync(join(root, "DEBIAN"))).toEqual(
    expect.arrayContaining(["postinst", "postrm", "prerm"]),
  );
  expect(readFileSync(join(root, "usr/lib/systemd/system/hexmarch.service"), "utf8")).toContain(
    "ProtectSystem=strict",
  );
  expect(existsSync(join(root, "usr/share/doc/hexmarch/operators/settings.md"))).toBe(true);

  // Reading the packaged settings is the first thing that this does.
  const settings = join(root, "usr/share/hexmarch/hexmarch.toml");
  const backup = ["backup", "--config", settings, "--data", scratch("none"), scratch("backup.db")];
  expect(() => run(join(root, "usr/bin/hexmarch"), ...backup)).toThrow("there is no database");
});
