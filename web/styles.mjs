import { readFileSync } from "node:fs";
import { transform } from "esbuild";

/** An esbuild plugin that puts an expansion's CSS in its scripts, so that a classic game loads none. */
export function adoptExpansionStyles({ target, minify }) {
  return {
    name: "expansion styles",
    setup({ onLoad }) {
      onLoad({ filter: /src.expansions.*\.css$/ }, async ({ path }) => {
        const options = { loader: "css", sourcefile: path, target, minify };
        const { code } = await transform(readFileSync(path, "utf8"), options);
        const contents = `const sheet = new CSSStyleSheet();
sheet.replaceSync(${JSON.stringify(code)});
document.adoptedStyleSheets = [...document.adoptedStyleSheets, sheet];`;
        return { contents, loader: "js" };
      });
    },
  };
}
