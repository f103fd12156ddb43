import type { Parts } from "../../game/commands/parts";
import { joinWithDots } from "../../text/format";
import { t } from "../../text/t";
import { nameOfPlace } from "../nameOfPlace";
import type { Book } from "./book";
import { nameOf, officers } from "./names";
import {
  cargoes,
  crews,
  type Forecast,
  newsIn,
  rigOf,
  rounded,
  type Ship,
  seenIn,
  shipParts,
  traits,
  weapons,
} from "./ship";
import { describeCourse, describeSignal, describeTerms } from "./words";

function listAmounts<Name extends string>(
  names: readonly Name[],
  amountOf: (name: Name) => number,
): string {
  return joinWithDots(
    names.map((name) => t("voyage.amount", { name: nameOf(name), amount: amountOf(name) })),
  );
}

function linesOfDialogue(
  book: Book,
  { position }: Parts<"position">,
  { dialogue }: Ship,
  forecast?: Forecast,
): string[] {
  if (!dialogue) return [];
  const { event, scene } = dialogue;
  return [
    t("voyage.status.says", { name: book.say(event, "title"), text: book.say(event, scene) }),
    ...seenIn(position.value).advice.map(({ officer, is_wary }) =>
      t("voyage.status.says", {
        name: officers[officer].name,
        text: is_wary ? officers[officer].wary : book.say(event, scene, "advice", officer),
      }),
    ),
    ...book.choices(dialogue).map((choice, index) =>
      t("voyage.status.choice", {
        id: choice.id,
        text: book.say(event, scene, choice.id),
        terms: describeTerms(choice, forecast?.choices[index]),
      }).trim(),
    ),
  ];
}

/** The whole ship as text, for the console. */
export function describeVoyage(
  book: Book,
  parts: Parts<"draft" | "position" | "setup">,
  ship: Ship,
  forecast?: Forecast,
): string {
  const [{ hexMap }, position, { pace, stations }] = [
    parts.setup,
    parts.position.value,
    rigOf(parts, ship),
  ];
  const news = newsIn(position).map((one) => book.tell(one));
  return [
    joinWithDots([
      t("voyage.status.at", { place: nameOfPlace(hexMap, ship.hex) }),
      ...[pace, ...stations].map(nameOf),
    ]),
    ...(forecast ? [describeCourse(forecast, position)] : []),
    listAmounts(cargoes, (name) => rounded(ship.cargo[name])),
    listAmounts(shipParts, (name) => ship.parts[name]),
    listAmounts(weapons.slice(1), (name) => ship.barrages[name]),
    ...crews.map((crew) =>
      t("voyage.status.says", {
        name: nameOf(crew),
        text: listAmounts([...traits, "faith"], (name) => rounded(ship.crews[crew][name])),
      }),
    ),
    ...seenIn(position).signals.map((one) => describeSignal(book, hexMap, one)),
    ...news.map(({ title, outcome }) => t("voyage.status.says", { name: title, text: outcome })),
    ...linesOfDialogue(book, parts, ship, forecast),
  ].join("\n");
}
