import { readStored, writeStored } from "../base/storage";

const ownBuild = document.querySelector<HTMLMetaElement>("meta[name=hexmarch-build]")?.content;

/** Reloads when the server holds another client than this one. Drafts are already stored. */
export function noticeBuild(build: string | null): void {
  if (!build || build === ownBuild) return;
  // Once only, in case a cache on the way keeps serving the old page.
  const change = `${ownBuild} to ${build}`;
  if (readStored("upgrade", "tab") === change) return;
  writeStored("upgrade", change, "tab");
  location.reload();
}
