// The page's first script. Each language has a bundle of its own.
import { readStored } from "./base/storage";

/** Set by the bundler. The first script of each language is the one to run. */
declare const SCRIPTS_BY_LANGUAGE: Record<string, string[]>;

const wanted = [readStored<string>("language") ?? "", ...navigator.languages];
const language =
  wanted
    .flatMap((tag) => [tag, tag.replace(/-.*/, "")])
    .find((tag) => Object.hasOwn(SCRIPTS_BY_LANGUAGE, tag)) ?? "en";
const [script = "", ...chunks] = SCRIPTS_BY_LANGUAGE[language] ?? [];

document.documentElement.lang = language;
for (const href of chunks) {
  document.head.append(
    Object.assign(document.createElement("link"), { rel: "modulepreload", href }),
  );
}
void import(script);
