import { readFileSync } from "node:fs";
import { transform } from "esbuild";

const optional =
  /(src.(account|admin|clubs|commanders|expansions|maps|portraits|profile|reference).*|console.contents|lobby.pairing|uPlot\.min)\.css$/;

/** An esbuild plugin that puts optional parts' CSS in their scripts, so that a classic game loads none. */
export function adoptOptionalStyles({ target, minify }) {
  return {
    name: "optional styles",
    setup({ onLoad }) {
      onLoad({ filter: optional }, async ({ path }) => {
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
