import { http } from "../api/http";
import { inBackground } from "../api/inBackground";
import type { Schemas } from "../api/types";
import { readStored, writeStored } from "../base/storage";

/** Null while the page follows the browser. It is kept here too, since the first script needs it. */
export const chosenLanguage = (): string | null => readStored<string>("language") ?? null;

/** Loads the page again if that changes it. Drafts are already stored. */
export function showLanguage(chosen: string | null): void {
  const before = chosenLanguage();
  writeStored("language", chosen ?? undefined);
  // Where nothing can be stored, nothing changes. The wait lets a sign-in go on to its next page.
  if (chosenLanguage() !== before && chosen !== document.documentElement.lang)
    setTimeout(() => location.reload());
}

/** The account's choice wins; but one who has just signed in brings along what it chose as a visitor. */
export function followAccount(account: Schemas["Languages"], hasJustSignedIn: boolean): void {
  const chosen = account.chosen ?? (hasJustSignedIn ? chosenLanguage() : null);
  const isNews = chosen ? !account.chosen : account.browser !== document.documentElement.lang;
  if (isNews) inBackground(http.PUT("/me/language", { body: { chosen } }));
  showLanguage(chosen);
}
