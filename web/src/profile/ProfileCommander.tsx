import type { JSX } from "preact";
import { http } from "../api/http";
import type { User } from "../api/types";
import { CommanderLabel } from "../portraits/CommanderLabel";
import { me } from "../session/session";
import { t } from "../text/t";
import { useLoaded } from "../ui/hooks";

/** An account's active commander, if it has one. */
export function ProfileCommander({ user }: { user: User }): JSX.Element | null {
  const { commander } =
    useLoaded(() => http.GET("/users/{id}/commander", { params: { path: { id: user.id } } }), [])
      .value ?? {};
  if (!commander) return null;
  const mayTrade = user.kind === "person" && me.value?.kind === "person" && me.value.id !== user.id;
  return (
    <section class="card row" aria-label={t("profile.commander")}>
      <div class="grow">
        <CommanderLabel commander={commander} />
      </div>
      {mayTrade && (
        <a class="button" href={`/shop/trades?with=${encodeURIComponent(user.name)}`}>
          {t("trades.begin")}
        </a>
      )}
    </section>
  );
}
