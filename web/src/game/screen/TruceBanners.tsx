import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { formatList } from "../../text/format";
import { t } from "../../text/t";
import { keepTruces } from "../commands/list";
import type { WithParts } from "../commands/parts";
import { accept, decline } from "../commands/truces";
import { seatName } from "../model/naming";
import { describeTruce } from "../model/truceNews";
import { Banner } from "../widgets/Banner";
import { CommandButton } from "../widgets/CommandButton";
import { HexLink } from "../widgets/HexLink";

type Props = WithParts<"game" | "position" | "previewer" | "runner" | "setup" | "truceStore">;

function Betrayed({ parts }: Props): JSX.Element | null {
  const [read, setRead] = useState<string[]>([]);
  const { seat, hexMap } = parts.setup;
  for (const truce of parts.truceStore.all.value ?? []) {
    const isFresh = truce.broken_in === parts.position.value.turn - 1 && !read.includes(truce.id);
    const breach = truce.breaches.find((one) => one.seat !== seat);
    if (!isFresh || !breach || (truce.from !== seat && truce.to !== seat)) continue;
    return (
      <Banner tone="bad" text={describeTruce(parts.game.value, truce)}>
        <HexLink parts={parts} hex={hexMap.grid.at(breach.hex)} />
        <button type="button" onClick={() => setRead([...read, truce.id])}>
          {t("banner.announcement.dismiss")}
        </button>
      </Banner>
    );
  }
  return null;
}

/** One at a time, so that the map stays in sight. */
function Offer({ parts }: Props): JSX.Element | null {
  const offer = [...parts.truceStore.own.value.values()].find(
    ({ status, to }) => status === "offered" && to === parts.setup.seat,
  );
  if (!offer) return null;
  return (
    <Banner text={describeTruce(parts.game.value, offer)}>
      <CommandButton parts={parts} command={decline} args={[offer.from]}>
        {t("truce.decline")}
      </CommandButton>
      <CommandButton parts={parts} command={accept} args={[offer.from]} title={t("truce.meaning")}>
        {t("truce.accept")}
      </CommandButton>
    </Banner>
  );
}

function WouldBreak({ parts }: Props): JSX.Element | null {
  const victims = [...new Set(parts.previewer.breaches.value.values())];
  if (victims.length === 0) return null;
  const names = formatList(victims.map((seat) => seatName(parts.game.value, seat)));
  const isOffer = victims.every(
    (seat) => parts.truceStore.own.value.get(seat)?.status === "offered",
  );
  return (
    <Banner tone="warn" text={t("truce.wouldBreak", { names, isOffer })}>
      <CommandButton parts={parts} command={keepTruces}>
        {t("truce.keepIt")}
      </CommandButton>
    </Banner>
  );
}

export function TruceBanners({ parts }: Props): JSX.Element {
  return (
    <>
      <Betrayed parts={parts} />
      <Offer parts={parts} />
      <WouldBreak parts={parts} />
    </>
  );
}
