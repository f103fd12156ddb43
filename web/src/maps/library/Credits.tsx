import type { ComponentChildren, JSX } from "preact";
import { http } from "../../api/http";
import type { Schemas } from "../../api/types";
import { linkTag, rich } from "../../text/rich";
import { t } from "../../text/t";
import { useLoaded } from "../../ui/hooks";

type Credit = Schemas["MapCredits"][number];

export const libraryPageOf = (id: string): string => `/maps/library?id=${id}`;

function authorOf({ author }: Pick<Credit, "author">): string {
  return author?.name ?? t("app.name");
}

/** Such as "Twin Passes, by Hexmarch". */
export function CreditLine({ credit }: { credit: Credit }): JSX.Element {
  const link = credit.id ? linkTag(libraryPageOf(credit.id)) : (words: ComponentChildren) => words;
  const name = credit.name ?? t("library.nameless");
  return <span>{rich("library.credit", { link, name, author: authorOf(credit) })}</span>;
}

/** The maps that one was copied from. */
export function Credits({ of }: { of: Schemas["MapCredits"] }): JSX.Element {
  return (
    <>
      {of.map((credit, index) => (
        <small key={index}>
          {rich("library.basedOn", { credit: <CreditLine credit={credit} /> })}
        </small>
      ))}
    </>
  );
}

/** For a game on a map of the library. Nothing once the map has left it. */
export function LibraryCredit({ id }: { id: string }): JSX.Element | null {
  const { value } = useLoaded(() => http.GET("/library/{id}", { params: { path: { id } } }), [id]);
  if (!value) return null;
  return (
    <div class="stack tight">
      <CreditLine credit={value} />
      <Credits of={value.credits} />
    </div>
  );
}
