// Cuts each typeface down to what English needs, which takes two fifths off it. A browser fetches
// the whole face only for a page with other letters: see src/styles/theme.css.
import { readFileSync, statSync } from "node:fs";
import { createRequire } from "node:module";
import { fileURLToPath } from "node:url";
import subsetFont from "subset-font";
import { writeShared } from "./files.mjs";

const faces = {
  "alegreya.woff2": "@fontsource/alegreya/files/alegreya-latin-700-normal.woff2",
  "sans.woff2": "@fontsource-variable/source-sans-3/files/source-sans-3-latin-wght-normal.woff2",
};

const ascii = String.fromCharCode(...Array.from({ length: 95 }, (_, index) => 32 + index));
const letters = `${ascii}\u00a0·×‘’“”•…−`;

// No heading of ours has these. The whole face serves a name that does.
const rareInHeadings = /[#$*<=>@[\\\]^_`{|}~]/g;

const changedAt = (path) => statSync(path, { throwIfNoEntry: false })?.ctimeMs ?? 0;

export async function trimFonts(folder) {
  for (const [name, face] of Object.entries(faces)) {
    const [from, to] = [createRequire(import.meta.url).resolve(face), `${folder}/${name}`];
    const inputs = [from, fileURLToPath(import.meta.url)];
    if (inputs.every((input) => changedAt(input) < changedAt(to))) continue;
    const kept = name === "alegreya.woff2" ? letters.replace(rareInHeadings, "") : letters;
    writeShared(to, await subsetFont(readFileSync(from), kept, { targetFormat: "woff2" }));
  }
}
