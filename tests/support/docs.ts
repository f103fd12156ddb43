import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { delimiter, dirname } from "node:path";
import { adminToken, binary, type Server } from "./server";

/** The code blocks of one language on a page of docs/. */
export function blocksOf(page: string, language: string) {
  const text = readFileSync(`docs/${page}`, "utf8");
  return [...text.matchAll(new RegExp(`^\`\`\`${language}\n(.*?)^\`\`\``, "gms"))].map(
    ([, block]) => block,
  );
}

/** Runs blocks as a reader would type them. Each `# comment` in them must be printed, in order. */
export function follow(server: Server, blocks: string[], cwd?: string) {
  const script = blocks.join("\n");
  const { status, stdout, stderr } = spawnSync("bash", ["-e", "-c", script], {
    cwd,
    encoding: "utf8",
    env: {
      PATH: dirname(binary) + delimiter + process.env.PATH,
      HEXMARCH_URL: server.url,
      HEXMARCH_ADMIN_TOKEN: adminToken,
    },
  });
  if (status !== 0) throw new Error(`The steps failed:\n${stdout}\n${stderr}`);
  let from = 0;
  for (const [, promised] of script.matchAll(/^# (.*)$/gm)) {
    from = stdout.indexOf(promised, from);
    if (from < 0) throw new Error(`The page promises ${promised}, but got:\n${stdout}`);
  }
  return stdout;
}
