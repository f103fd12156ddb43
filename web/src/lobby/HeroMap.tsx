import type { JSX } from "preact";
import { Diagram } from "../rules/Diagram";
import { t } from "../text/t";

const rows = [
  ["~~..^^~~~...~~~", "  11     222   ", "          2    "],
  ["~.T..^^.....T~~", " 1111  222222  ", "  2     4      "],
  ["........C..^.~~", "11111122222 2  ", "     9  3      "],
  ["~.C.....^^..~~.", " 111111   22  3", "  4        5   "],
  ["~~..^...T.~~~.T", "  11 11      33", "     6        3"],
  ["~~~..~~....~~..", "   11    33  33", "          4  2 "],
  ["~~~~.~~~.T.~~~~", "        333    ", "         1     "],
] as const;

const marches = [
  [5, 2, 8, 2, false],
  [5, 4, 8, 4, false],
  [10, 5, 8, 4, false],
  [11, 3, 13, 4, true],
] as const;

const sketch = { rows, marches };

export function HeroMap(): JSX.Element {
  return <Diagram sketch={sketch} label={t("welcome.picture")} />;
}
