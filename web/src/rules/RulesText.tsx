import type { ComponentChildren, JSX } from "preact";
import type { Rules } from "../api/types";
import { rich } from "../text/rich";
import { t } from "../text/t";
import { Diagram, type Sketch } from "./Diagram";
import "./rules.css";

const reach: Sketch = {
  rows: [
    [".T...~~..", "111    22", " 3      2"],
    ["C..^.~~.T", "111    22", "4 2      "],
    ["~....~~..", " 1111    ", "    3    "],
  ],
  marches: [
    [1, 0, 3, 0],
    [4, 2, 7, 2, true],
  ],
};

const cut: Sketch = {
  rows: [
    ["~C.~..~..", " 11 22 11", " 2  4  53"],
    ["T........", "111111111", "        2"],
    ["~..~~~~~~", " 11      ", "         "],
  ],
  marches: [[4, 0, 4, 1]],
};

export function RulesSection(props: { title: string; children: ComponentChildren }): JSX.Element {
  return (
    <section>
      <h3>{props.title}</h3>
      {props.children}
    </section>
  );
}

function Figure({ sketch, caption }: { sketch: Sketch; caption: string }): JSX.Element {
  return (
    <figure>
      <Diagram sketch={sketch} label={caption} />
      <figcaption aria-hidden="true">{caption}</figcaption>
    </figure>
  );
}

function Land({ rules: { supply, toll, cap } }: { rules: Rules }): JSX.Element {
  const kinds = [
    ["open", t("rules.land.open")],
    ["town", t("rules.land.town")],
    ["city", t("rules.land.city")],
  ] as const;
  return (
    <RulesSection title={t("rules.land.title")}>
      <table>
        <thead>
          <tr>
            <th scope="col">{t("rules.land.terrain")}</th>
            <th scope="col">{t("rules.land.feeds")}</th>
            <th scope="col">{t("rules.land.toll")}</th>
          </tr>
        </thead>
        <tbody>
          {kinds.map(([kind, name]) => (
            <tr key={kind}>
              <th scope="row">{name}</th>
              <td>{supply[kind]}</td>
              <td>{toll[kind]}</td>
            </tr>
          ))}
        </tbody>
      </table>
      <p>{rich("rules.land.hexes", { cap })}</p>
      <p>{rich("rules.land.blocks")}</p>
    </RulesSection>
  );
}

/** The rules with a game's own numbers. `isGeneral` also gives those that it leaves off. */
export function RulesText({
  rules,
  isGeneral,
  children,
}: {
  rules: Rules;
  isGeneral?: boolean;
  children?: ComponentChildren;
}): JSX.Element {
  const { chances, scouts, sea_opens, turn_limit, stalemate_turns } = rules;
  return (
    <div class="rules">
      <p>{rich("rules.aim", { percent: rules.conquest_percent })}</p>
      {children}
      <Land rules={rules} />
      <RulesSection title={t("rules.calamity.title")}>
        <p>{rich("rules.calamity.text")}</p>
        <Figure sketch={cut} caption={t("rules.calamity.figure")} />
      </RulesSection>
      <RulesSection title={t("rules.orders.title")}>
        <ul>
          <li>{rich("rules.orders.deploy")}</li>
          <li>{rich("rules.orders.march")}</li>
          <li>{rich("rules.orders.cross")}</li>
        </ul>
        <Figure sketch={reach} caption={t("rules.orders.figure")} />
        {sea_opens !== null && <p>{rich("help.sea", { turn: sea_opens })}</p>}
        {isGeneral && <p>{t("rules.orders.sea")}</p>}
      </RulesSection>
      <RulesSection title={t("rules.turn.title")}>
        <ol>
          <li>{t("rules.turn.leave")}</li>
          <li>{t("rules.turn.border")}</li>
          <li>{t("rules.turn.arrive")}</li>
          <li>{t("rules.turn.fight")}</li>
          <li>{t("rules.turn.starve")}</li>
        </ol>
      </RulesSection>
      <RulesSection title={t("rules.battles.title")}>
        <p>
          {t("rules.battles.text", {
            even: chances.even,
            two: chances.two_to_one,
            three: chances.three_to_one,
          })}
        </p>
        <p>{t("rules.battles.dice")}</p>
      </RulesSection>
      <RulesSection title={t("rules.end.title")}>
        <p>{t("rules.end.text", { percent: rules.conquest_percent })}</p>
        {turn_limit !== null && <p>{t("rules.end.limit", { turn: turn_limit })}</p>}
        {stalemate_turns > 0 && <p>{rich("help.stalemate", { turns: stalemate_turns })}</p>}
        <p>{t("rules.end.votes")}</p>
      </RulesSection>
      {(rules.fog || isGeneral) && (
        <RulesSection title={t("rules.fog.title")}>
          <p>{t("rules.fog.sight")}</p>
          <p>
            {rich("rules.fog.scouts", {
              range: scouts.range,
              radius: scouts.radius,
              perTurn: scouts.per_turn,
            })}
          </p>
        </RulesSection>
      )}
      {(rules.teams.length > 0 || isGeneral) && (
        <RulesSection title={t("rules.teams.title")}>
          <p>{t("rules.teams.text")}</p>
        </RulesSection>
      )}
      <RulesSection title={t("rules.plans.title")}>
        <p>{rich("rules.plans.text")}</p>
        <p>{t("truce.meaning")}</p>
      </RulesSection>
    </div>
  );
}
