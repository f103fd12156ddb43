import { recall, remember } from "../ui/storage";

const ownBuild = document.querySelector<HTMLMetaElement>("meta[name=hexmarch-build]")?.content;

/** Reloads when the server holds another client than this one. Drafts are already stored. */
export function noticeBuild(build: string | null): void {
  if (!build || build === ownBuild) return;
  // Once only, in case a cache on the way keeps serving the old page.
  const change = `${ownBuild} to ${build}`;
  if (recall("upgrade", "tab") === change) return;
  remember("upgrade", change, "tab");
  location.reload();
}
