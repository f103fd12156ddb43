import { computed, effect, signal } from "@preact/signals";
import { online, reconnect } from "../api/events";
import { create, NoReply, Refusal, request, timesUnknown } from "../api/http";
import type { Schemas, Settings, User } from "../api/types";
import { recall, remember } from "../ui/storage";
import { toast } from "../ui/toasts";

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

/** A sign-in can end under an open page: it expires, is ended elsewhere, or is banned. */
async function checkSignIn(): Promise<void> {
  const before = me.peek();
  if (!before) return;
  const now = await request<Schemas["Me"]>("GET", "/me").then(
    ({ user }) => user,
    (error) => (error instanceof Refusal && error.status === 401 ? null : before),
  );
  if (me.peek() !== before || now?.id === before.id) return;
  if (!now) toast("You have been signed out.", true);
  await become(now);
}

// The server closes the socket of a sign-in that ends.
effect(() => {
  void [timesUnknown.value, online.value];
  void checkSignIn();
});

export async function redeemLink(body: Schemas["Redemption"]): Promise<void> {
  await become((await request<Schemas["Me"]>("POST", "/links/redeem", { body })).user);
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

export async function deleteAccount(body: Schemas["Farewell"]): Promise<void> {
  await request("DELETE", "/me", { body });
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
