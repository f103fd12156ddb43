import { computed, effect, signal } from "@preact/signals";
import { reconnect } from "../api/events";
import { create, NoReply, request } from "../api/http";
import type { Schemas, Settings, User } from "../api/types";
import { recall, remember } from "../ui/storage";

/** Null for a visitor; undefined until the server has said. */
export const me = signal<User | null | undefined>(undefined);

/** Kept in the browser too, so that the theme is right at once, and for visitors. */
export const settings = signal<Settings>({
  auto_confirm: false,
  patterns: false,
  theme: "system",
  ...recall<Settings>("settings"),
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
  remember("settings", settings.value);
});

async function become(user: User | null): Promise<void> {
  if (user) settings.value = await request<Settings>("GET", "/me/settings");
  me.value = user;
  reconnect(); // A socket belongs to whoever was signed in when it opened.
}

export async function startSession(): Promise<void> {
  try {
    await become((await request<Schemas["Me"]>("GET", "/me")).user);
  } catch (error) {
    if (error instanceof NoReply) setTimeout(startSession, 2000);
    else await become(null);
  }
}

export async function signIn(body: Schemas["Credentials"]): Promise<void> {
  await become((await request<Schemas["Me"]>("POST", "/login", { body })).user);
}

export async function signUp(body: Schemas["NewUser"]): Promise<User> {
  const { user } = await create<Schemas["Me"]>("/users", body);
  await become(user);
  return user;
}

export async function signOut(): Promise<void> {
  await request("POST", "/logout");
  await become(null);
}

/** Whoever is signed in; a visitor becomes a guest. */
export async function someone(name?: string): Promise<User> {
  return me.value ?? signUp({ guest: true, name: name?.trim() || undefined });
}

export async function changeGuest(body: Schemas["GuestChange"]): Promise<void> {
  me.value = (await request<Schemas["Me"]>("PATCH", "/me", { body })).user;
}

export async function changeSettings(body: Partial<Settings>): Promise<void> {
  settings.value = { ...settings.value, ...body };
  if (me.value) await request("PATCH", "/me/settings", { body });
}
