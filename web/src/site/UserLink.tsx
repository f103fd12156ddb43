import type { JSX } from "preact";
import type { User } from "../api/types";
import { Tag } from "../ui/Tag";

export function UserLink({ user }: { user: User }): JSX.Element {
  return (
    <span class="user-link">
      <a href={`/players/${user.id}`}>
        <bdi>{user.name}</bdi>
      </a>{" "}
      <Tag of={user} />
    </span>
  );
}
