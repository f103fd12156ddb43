import type { JSX } from "preact";
import { http } from "../api/http";
import { ClanLink } from "../portraits/ClanBanner";
import { t } from "../text/t";
import { useLoaded } from "../ui/hooks";

export function ProfileClan({ user }: { user: string }): JSX.Element | null {
  const { value } = useLoaded(
    () => http.GET("/users/{id}/clan", { params: { path: { id: user } } }),
    [user],
  );
  if (!value?.clan) return null;
  return (
    <p class="card">
      <ClanLink clan={value.clan} note={value.leader ? t("clans.leader") : t("clans.member")} />
    </p>
  );
}
