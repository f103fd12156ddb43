// The client's half of the mortar, an expansion that exists only in the tests.

import type { JSX } from "preact";
import type { Schemas } from "../../../web/src/api/types";
import type { Hex } from "../../../web/src/board/grid";
import { areaOf, fill } from "../../../web/src/board/pen";
import { defineCommand } from "../../../web/src/game/commands/command";
import type { Expansion, ReportProps } from "../../../web/src/game/commands/expansion";
import { unlessPlaying } from "../../../web/src/game/commands/guards";
import { hexParam } from "../../../web/src/game/commands/params";
import type { WithParts } from "../../../web/src/game/commands/parts";
import { placeName } from "../../../web/src/game/model/naming";
import type { OtherOrder } from "../../../web/src/game/orders/orderSet";
import { HexLink } from "../../../web/src/game/widgets/HexLink";
import { SeatLabel } from "../../../web/src/game/widgets/SeatLabel";
import { rich } from "../../../web/src/text/rich";
import { t } from "../../../web/src/text/t";

function isBombard(order: OtherOrder): order is Schemas["MortarOrder"] {
  return order.type === "bombard";
}

const bombard = defineCommand<[hex: Hex], "draft" | "setup">({
  name: "bombard",
  help: t("mortar.bombard.help"),
  params: [hexParam()],
  whyNot: unlessPlaying,
  run({ draft, setup: { hexMap } }, hex) {
    draft.edit((totals) => {
      for (const order of totals.otherOrders(isBombard)) totals.setCopies(order, 0);
      totals.setCopies({ type: "bombard", hex: hexMap.grid.coord(hex) }, 1);
    });
    return t("mortar.bombard.done", { place: placeName(hexMap, hex) });
  },
});

function MortarTab({ parts }: WithParts<"position">): JSX.Element {
  return <p>{t("mortar.shots", { shots: parts.position.value.view.mortar?.shots ?? 0 })}</p>;
}

function MortarReport({
  parts,
  report,
}: ReportProps<"colourOf" | "game" | "runner" | "setup">): JSX.Element {
  return (
    <>
      {report.mortar?.events.map(({ seat, hex, shots }) => (
        <p key={seat}>
          {rich("mortar.report", {
            seat: <SeatLabel parts={parts} seat={seat} />,
            shots,
            place: <HexLink parts={parts} hex={parts.setup.hexMap.grid.at(hex)} />,
          })}
        </p>
      ))}
    </>
  );
}

const expansion: Expansion = {
  title: t("mortar.title"),
  commands: [bombard],
  tab: { name: "mortar", label: t("mortar.title"), Body: MortarTab },
  tools: [
    {
      name: "bombard",
      label: t("mortar.tool.label"),
      hint: t("mortar.tool.hint"),
      key: "y",
      icon: { path: "M12 5a7 7 0 100 14 7 7 0 000-14zM12 2v6M12 16v6M2 12h6M16 12h6" },
      command: bombard,
    },
  ],

  describe(order, { setup: { hexMap } }) {
    if (!isBombard(order)) return undefined;
    const hex = hexMap.grid.at(order.hex);
    return { title: t("mortar.order", { place: placeName(hexMap, hex) }), hex };
  },

  paint({ draft, position, shown, setup: { hexMap } }) {
    if (shown.value !== position.value) return {};
    const targets = draft.totals.value.otherOrders(isBombard).map(({ hex }) => hexMap.grid.at(hex));
    return { over: (pen) => fill(pen, areaOf(hexMap, targets), pen.mapColours.danger, 0.5) };
  },

  Report: MortarReport,
};

export function openExpansion(): Expansion {
  return expansion;
}
