import type { JSX } from "preact";
import type { Schemas } from "../../api/types";
import type { WithParts } from "../../game/commands/parts";
import { joinWithCommas, joinWithDots } from "../../text/format";
import { t } from "../../text/t";
import { Picture } from "../Picture";
import type { Catalogue } from "./catalogue";
import { creepDrawings, signs } from "./drawings";
import { seenIn } from "./field";
import { creepTrait, packName, shortNumber } from "./words";

type Pack = Schemas["CreepPack"];

export function PackPicture({ pack }: { pack: Pick<Pack, "creep" | "boss"> }): JSX.Element {
  return (
    <span class="pack-picture">
      <Picture shapes={creepDrawings[pack.creep] ?? []} />
      {pack.boss && <Picture shapes={signs.crown} />}
    </span>
  );
}

/** Each kind once, with the roads that it takes if those are not all. */
export function packsOf({ roads }: Schemas["ComingWave"]): (Pack & { on: number[] })[] {
  return [...new Map(roads.flat().map((pack) => [pack.creep, pack])).values()].map((pack) => {
    const on = roads.flatMap((packs, road) =>
      packs.some(({ creep }) => creep === pack.creep) ? road + 1 : [],
    );
    return { ...pack, on: on.length < roads.length ? on : [] };
  });
}

export function ComingWaves({
  parts,
  catalogue,
}: WithParts<"shown"> & { catalogue: Catalogue }): JSX.Element {
  const resists = (id: string): boolean => {
    const { physical = 100, magical = 100, immune, heals } = catalogue.creep(id) ?? {};
    return physical < 100 || magical < 100 || !!immune || !!heals;
  };
  return (
    <section class="coming-waves" aria-label={t("siege.coming")}>
      {seenIn(parts.shown.value.view).coming.map((wave, index) => (
        <div key={wave.wave}>
          <h2>{t("siege.comingWave", { wave: wave.wave, isNext: index === 0 })}</h2>
          <ul class="drawn-rows">
            {packsOf(wave).map((pack) => (
              <li key={pack.creep}>
                <PackPicture pack={pack} />
                <p>
                  <b>{t("siege.packCount", { name: packName(pack), count: pack.count })}</b>
                  {joinWithDots([
                    " ",
                    t("siege.health", { health: shortNumber(pack.health) }),
                    pack.boss && t("siege.costsLives", { lives: pack.lives }),
                    pack.on.length > 0 &&
                      t("siege.onRoads", {
                        count: pack.on.length,
                        roads: joinWithCommas(pack.on.map(String)),
                      }),
                  ])}
                  <small class={resists(pack.creep) ? "resists" : undefined}>
                    {creepTrait(pack.creep)}
                  </small>
                </p>
              </li>
            ))}
          </ul>
        </div>
      ))}
    </section>
  );
}
