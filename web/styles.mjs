import { readFileSync } from "node:fs";
import { transform } from "esbuild";

/** An esbuild plugin that puts optional parts' CSS in their scripts, so that a classic game loads none. */
export function adoptExpansionStyles({ target, minify }) {
  return {
    name: "expansion styles",
    setup({ onLoad }) {
      onLoad({ filter: /src.(commanders|expansions|portraits).*\.css$/ }, async ({ path }) => {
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
