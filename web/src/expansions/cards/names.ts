import { t } from "../../text/t";

const names: Record<string, string> = {
  "fire-attack": t("cards.name.fireAttack"),
  wildfire: t("cards.name.wildfire"),
  "flame-lance": t("cards.name.flameLance"),
  "wall-of-fire": t("cards.name.wallOfFire"),
  "hot-coals": t("cards.name.hotCoals"),
  "slash-attack": t("cards.name.slashAttack"),
  charge: t("cards.name.charge"),
  volley: t("cards.name.volley"),
  catapult: t("cards.name.catapult"),
  ambush: t("cards.name.ambush"),
  "titan-skin": t("cards.name.titanSkin"),
  "stone-wall": t("cards.name.stoneWall"),
  rampart: t("cards.name.rampart"),
  landslide: t("cards.name.landslide"),
  pitfall: t("cards.name.pitfall"),
  moat: t("cards.name.moat"),
  flood: t("cards.name.flood"),
  "healing-rain": t("cards.name.healingRain"),
  tide: t("cards.name.tide"),
  tailwind: t("cards.name.tailwind"),
  lightning: t("cards.name.lightning"),
  storm: t("cards.name.storm"),
  gust: t("cards.name.gust"),
  "hawk-eye": t("cards.name.hawkEye"),
  foresight: t("cards.name.foresight"),
  omen: t("cards.name.omen"),
  silence: t("cards.name.silence"),
  rift: t("cards.name.rift"),
  unmake: t("cards.name.unmake"),
  blight: t("cards.name.blight"),
};

export function nameOf(id: string): string {
  return Object.hasOwn(names, id) ? (names[id] ?? id) : id;
}

export const readyDeckWords: Record<string, { name: string; about: string }> = {
  ember: { name: t("cards.deck.ember"), about: t("cards.deck.emberAbout") },
  bulwark: { name: t("cards.deck.bulwark"), about: t("cards.deck.bulwarkAbout") },
  gale: { name: t("cards.deck.gale"), about: t("cards.deck.galeAbout") },
};

/** The same for spellings that differ only in case, accents, width, spaces or hyphens. */
export function folded(text: string): string {
  return text
    .normalize("NFKD")
    .toUpperCase()
    .replace(/[^\p{L}\p{N}\u3099\u309a]/gu, "");
}

/** A card by its name in the page's language, or in English, which its id spells. */
export function findNamed<Card extends { id: string }>(
  cards: readonly Card[],
  name: string,
): Card | undefined {
  const wanted = folded(name);
  return (
    cards.find(({ id }) => folded(nameOf(id)) === wanted) ??
    cards.find(({ id }) => folded(id) === wanted)
  );
}
