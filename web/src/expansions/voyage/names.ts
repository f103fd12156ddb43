import { t } from "../../text/t";
import type { Crew, Station } from "./ship";

const names: Record<string, string> = {
  marines: t("voyage.name.marines"),
  shipwrights: t("voyage.name.shipwrights"),
  navigators: t("voyage.name.navigators"),
  surgeons: t("voyage.name.surgeons"),
  all: t("voyage.name.all"),
  numbers: t("voyage.name.numbers"),
  skill: t("voyage.name.skill"),
  energy: t("voyage.name.energy"),
  health: t("voyage.name.health"),
  faith: t("voyage.name.faith"),
  water: t("voyage.name.water"),
  food: t("voyage.name.food"),
  medicine: t("voyage.name.medicine"),
  timber: t("voyage.name.timber"),
  powder: t("voyage.name.powder"),
  metals: t("voyage.name.metals"),
  instruments: t("voyage.name.instruments"),
  arms: t("voyage.name.arms"),
  luxuries: t("voyage.name.luxuries"),
  curios: t("voyage.name.curios"),
  port_sweeps: t("voyage.name.portSweeps"),
  starboard_sweeps: t("voyage.name.starboardSweeps"),
  rigging: t("voyage.name.rigging"),
  gun_deck: t("voyage.name.gunDeck"),
  bow: t("voyage.name.bow"),
  stern: t("voyage.name.stern"),
  muskets: t("voyage.name.muskets"),
  cannon: t("voyage.name.cannon"),
  rockets: t("voyage.name.rockets"),
  mortar: t("voyage.name.mortar"),
  easy: t("voyage.name.easy"),
  steady: t("voyage.name.steady"),
  press: t("voyage.name.press"),
  lookout: t("voyage.name.lookout"),
  lamp: t("voyage.name.lamp"),
  boats: t("voyage.name.boats"),
  galley: t("voyage.name.galley"),
  pumps: t("voyage.name.pumps"),
  lifelines: t("voyage.name.lifelines"),
  charters: t("voyage.name.charters"),
};

/** Of a crew, a cargo, a part, a weapon, a pace, a station, or a number such as `marines.skill`. */
export function nameOf(id: string): string {
  const [crew = "", trait] = id.split(".");
  if (!trait) return names[id] ?? id;
  if (trait !== "faith") return t("voyage.traitOf", { crew: nameOf(crew), trait });
  return t("voyage.faithOf", { officer: crew });
}

export const officers: Record<Crew, { name: string; about: string; wary: string }> = {
  marines: {
    name: t("voyage.officer.marines.name"),
    about: t("voyage.officer.marines.about"),
    wary: t("voyage.officer.marines.wary"),
  },
  shipwrights: {
    name: t("voyage.officer.shipwrights.name"),
    about: t("voyage.officer.shipwrights.about"),
    wary: t("voyage.officer.shipwrights.wary"),
  },
  navigators: {
    name: t("voyage.officer.navigators.name"),
    about: t("voyage.officer.navigators.about"),
    wary: t("voyage.officer.navigators.wary"),
  },
  surgeons: {
    name: t("voyage.officer.surgeons.name"),
    about: t("voyage.officer.surgeons.about"),
    wary: t("voyage.officer.surgeons.wary"),
  },
};

export const stationUses: Record<Station, string> = {
  lookout: t("voyage.station.lookout"),
  lamp: t("voyage.station.lamp"),
  boats: t("voyage.station.boats"),
  galley: t("voyage.station.galley"),
  pumps: t("voyage.station.pumps"),
  lifelines: t("voyage.station.lifelines"),
};
