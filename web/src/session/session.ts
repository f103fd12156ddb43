import { computed, effect, signal } from "@preact/signals";
import { online, reconnect } from "../api/events";
import { http, unauthorizedCount } from "../api/http";
import { NoReply, Refusal } from "../api/refusal";
import type { Schemas, Settings, User } from "../api/types";
import { readStored, writeStored } from "../base/storage";
import { toast } from "../base/toast";
import { t } from "../text/t";
import { followAccount } from "./language";

/** Null for a visitor; undefined until the server has said. */
export const me = signal<User | null | undefined>(undefined);

/** Kept in the browser too, so that the theme is right at once, and for visitors. */
export const settings = signal<Settings>({
  auto_confirm: false,
  patterns: false,
  sound: true,
  theme: "system",
  ...readStored<Settings>("settings"),
});

const systemTheme = matchMedia("(prefers-color-scheme: dark)");
const systemIsDark = signal(systemTheme.matches);
systemTheme.addEventListener("change", ({ matches }) => {
  systemIsDark.value = matches;
});

export const theme = computed(() => {
  const chosen = settings.value.theme;
  if (chosen !== "system") return chosen;
  return systemIsDark.value ? "dark" : "light";
});

effect(() => {
  document.documentElement.dataset.theme = theme.value;
  writeStored("settings", settings.value);
});

async function setUser(user: User | null): Promise<void> {
  if (user) settings.value = { ...settings.peek(), ...(await http.GET("/me/settings")) };
  me.value = user;
  reconnect(); // A socket belongs to whoever was signed in when it opened.
}

function enter({ user, language }: Schemas["Me"], hasJustSignedIn = true): Promise<void> {
  return setUser(user).then(() => followAccount(language, hasJustSignedIn));
}

export async function startSession(): Promise<void> {
  try {
    await enter(await http.GET("/me"), false);
  } catch (error) {
    if (error instanceof NoReply) setTimeout(startSession, 2000);
    else await setUser(null);
  }
}

/** A sign-in can end under an open page: it expires, is ended elsewhere, or is banned. */
async function checkSignIn(): Promise<void> {
  const before = me.peek();
  if (!before) return;
  const now = await http.GET("/me").then(
    ({ user }) => user,
    (error) => (error instanceof Refusal && error.status === 401 ? null : before),
  );
  if (me.peek() !== before || now?.id === before.id) return;
  if (!now) toast(t("session.signedOut"), true);
  await setUser(now);
}

// The server closes the socket of a sign-in that ends.
effect(() => {
  void [unauthorizedCount.value, online.value];
  void checkSignIn();
});

export async function redeemLink(body: Schemas["Redemption"]): Promise<void> {
  await enter(await http.POST("/links/redeem", { body }));
}

export async function signIn(body: Schemas["Credentials"]): Promise<void> {
  await enter(await http.POST("/login", { body }));
}

export async function signUp(body: Schemas["NewUser"]): Promise<User> {
  const signedIn = await http.create("/users", { body });
  await enter(signedIn);
  return signedIn.user;
}

export async function signOut(): Promise<void> {
  await http.POST("/logout");
  await setUser(null);
}

export async function deleteAccount(body: Schemas["Farewell"]): Promise<void> {
  await http.DELETE("/me", { body });
  await setUser(null);
}

/** Whoever is signed in; a visitor becomes a guest. */
export async function ensureUser(name?: string): Promise<User> {
  return me.value ?? signUp({ guest: true, name: name?.trim() || undefined });
}

export async function changeGuest(body: Schemas["GuestChange"]): Promise<void> {
  me.value = (await http.PATCH("/me", { body })).user;
}

export async function changeSettings(body: Partial<Settings>): Promise<void> {
  settings.value = { ...settings.value, ...body };
  if (me.value) await http.PATCH("/me/settings", { body });
}
