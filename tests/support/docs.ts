import { spawnSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { delimiter, dirname, join } from "node:path";
import { adminToken, binary, type Server } from "./server";

/** The path of every page in docs/ and its folders. */
export function allPages(folder = "docs"): string[] {
  return readdirSync(folder, { withFileTypes: true }).flatMap((entry) => {
    const path = join(folder, entry.name);
    if (entry.isDirectory()) return allPages(path);
    return path.endsWith(".md") ? [path] : [];
  });
}

/** A page without its code blocks, in which a comment would look like a heading. */
function proseOf(file: string) {
  return readFileSync(file, "utf8").replace(/^```.*?^```/gms, "");
}

/** A page's links and pictures, except those to other sites. */
export function linksOf(page: string) {
  return [...proseOf(page).matchAll(/(?:\]\(|src=")(?!https?:)([^)"\s]+)/g)].map(([, target]) => {
    const [path, anchor] = target.split("#");
    return { target, file: path ? join(dirname(page), path) : page, anchor };
  });
}

/** The anchors that GitHub gives to a page's headings. */
export function anchorsOf(page: string) {
  return [...proseOf(page).matchAll(/^#+ (.*)$/gm)].map(([, heading]) =>
    heading
      .toLowerCase()
      .replace(/[^\w -]/g, "")
      .replaceAll(" ", "-"),
  );
}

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
