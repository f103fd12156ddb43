import type { ComponentChildren, JSX } from "preact";
import type { Game } from "../api/types";
import type { Paged } from "../ui/hooks";
import { List } from "../ui/List";
import { GameActions } from "./GameActions";
import { GameRow } from "./GameRow";

export function GameList({
  of,
  empty,
}: {
  of: Paged<Game>;
  empty: ComponentChildren;
}): JSX.Element {
  return (
    <List
      of={of}
      empty={empty}
      row={(game) => (
        <GameRow key={game.id} game={game}>
          <GameActions game={game} onDone={of.reload} />
        </GameRow>
      )}
    />
  );
}
