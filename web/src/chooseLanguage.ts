// The page's first script when there are several catalogues. Each has a bundle of its own.

/** Set by the bundler. The first script of each language is the one to run. */
declare const SCRIPTS_BY_LANGUAGE: Record<string, string[]>;

const wanted = navigator.languages.flatMap((tag) => [tag, new Intl.Locale(tag).language]);
const language = wanted.find((tag) => tag in SCRIPTS_BY_LANGUAGE) ?? "en";
const [script = "", ...chunks] = SCRIPTS_BY_LANGUAGE[language] ?? [];

document.documentElement.lang = language;
for (const href of chunks) {
  document.head.append(
    Object.assign(document.createElement("link"), { rel: "modulepreload", href }),
  );
}
await import(script);

export {};
