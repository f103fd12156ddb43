import { readFileSync } from "node:fs";

/**
 * The height of each folder in the drawing of docs/architecture.md whose first line starts with
 * `root/`. Each further line is a layer: its folders, then two spaces or more, then a remark.
 */
export function layersDrawnFor(root) {
  const page = readFileSync("docs/architecture.md", "utf8");
  const drawing = page.split("```").find((block) => block.startsWith(`\n${root}/`));
  if (!drawing) throw new Error(`docs/architecture.md draws no layers for ${root}/`);
  const layers = drawing.trim().split("\n").slice(1).reverse();
  const foldersOf = (line) => line.trim().split(/ {2,}/)[0].split(" ");
  return new Map(layers.flatMap((line, height) => foldersOf(line).map((name) => [name, height])));
}
