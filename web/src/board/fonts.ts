import { signal } from "@preact/signals";
import { figureFont, nameFont } from "./pen";

/** What was painted before the typefaces came must be painted again. */
export const fontsLoaded = signal(false);

void Promise.allSettled([figureFont, nameFont].map((font) => document.fonts.load(font))).then(
  () => {
    fontsLoaded.value = true;
  },
);
