// What the schema cannot say of the voyage's events. docs/contributors/writing-an-event.md has
// these rules, and embed-content.mjs applies them.

export const storyPrefix = "server.story.";
const mostWords = 40;
const mostLetters = 14;

const outcomesOf = ({ outcome, failure }) => [outcome, failure].filter(Boolean);
const choicesOf = ({ scenes = [] }) => scenes.flatMap(({ choices }) => choices);
const allOutcomesOf = (event) => [event, ...choicesOf(event)].flatMap(outcomesOf);
const repeatedIn = (ids) => ids.filter((id, index) => ids.indexOf(id) < index);
const isEmpty = (object) => Object.keys(object ?? {}).length === 0;

/** The names of a ship's numbers, from its schema. */
function numbersIn({ Ship, Crew, CrewTraits }) {
  const { cargo, parts, barrages } = Ship.properties;
  return new Set([
    ...[cargo, parts, barrages].flatMap(({ required }) => required),
    ...[...Crew.enum, "all"].flatMap((crew) => CrewTraits.required.map((one) => `${crew}.${one}`)),
  ]);
}

/** Every place in some content that has words. */
export function* placesIn({ events }) {
  for (const { id, signal, outcome, scenes = [] } of events) {
    yield `${id}.title`;
    if (signal) yield* [`${id}.signal`, `factions.${signal.faction}`];
    if (outcome) yield `${id}.outcome`;
    for (const scene of scenes) {
      const place = `${id}.${scene.id}`;
      yield* [place, ...scene.advice.map(({ officer }) => `${place}.advice.${officer}`)];
      for (const choice of scene.choices) {
        yield* [`${place}.${choice.id}`, `${place}.${choice.id}.outcome`];
        if (choice.failure) yield `${place}.${choice.id}.failure`;
      }
    }
  }
}

function* faultsOfWords(content, catalogue) {
  for (const place of placesIn(content)) {
    const [text, names] = [catalogue[storyPrefix + place], place.split(".")];
    const at = names.slice(0, 2).join("/");
    if (!text) yield `${at}: the catalogue has no ${storyPrefix}${place}`;
    else if (/[{}]/.test(text)) yield `${at}: ${place} can have no braces`;
    else if (text.split(/\s+/).length > mostWords)
      yield `${at}: ${place} is over ${mostWords} words`;
    else if (names[1] === "signal" && text.length > mostLetters)
      yield `${at}: a signal has at most ${mostLetters} letters`;
  }
}

/** Of an event or a choice. */
function* faultsOfNames(part, { numbers, flags }) {
  const changed = outcomesOf(part).flatMap(({ change = {} }) => Object.keys(change));
  const named = Object.keys({ ...part.cost, ...part.needs?.least });
  for (const name of [...named, ...changed.filter((one) => one !== "charters")]) {
    if (!numbers.has(name)) yield `the ship has no number "${name}"`;
  }
  const flag = part.needs?.flag;
  if (flag && !flags.has(flag)) yield `nothing sets the flag "${flag}"`;
}

function* faultsOfChoice(choice, later, known) {
  const { needs, cost, check, safe, outcome, failure } = choice;
  yield* faultsOfNames(choice, known);
  if (!check !== !failure) yield "a check and a failure go together";
  if (safe && (!isEmpty(needs) || !isEmpty(cost) || check || outcome.next))
    yield "a safe choice has no needs, cost or check, and ends the dialogue";
  for (const { next } of outcomesOf(choice)) {
    if (next && !later.includes(next)) yield `"${next}" is not a later scene`;
  }
}

function* faultsOfScene({ id, advice, choices }, index, scenes, known) {
  const ids = choices.map((choice) => choice.id);
  const leadsHere = (choice) => outcomesOf(choice).some(({ next }) => next === id);
  if (index > 0 && !choicesOf({ scenes }).some(leadsHere)) yield "no choice leads to it";
  if (choices.filter(({ safe }) => safe).length !== 1) yield "it needs exactly one safe choice";
  for (const name of repeatedIn([...ids, ...advice.map(({ officer }) => officer)]))
    yield `"${name}" is there twice`;
  for (const { officer, choice } of advice) {
    if (!ids.includes(choice)) yield `the ${officer} advise "${choice}", which is not a choice`;
  }
  const later = scenes.slice(index + 1).map((scene) => scene.id);
  for (const choice of choices) {
    for (const fault of faultsOfChoice(choice, later, known)) yield `${choice.id}: ${fault}`;
  }
}

function* faultsOfEvent(event, known) {
  const { id, where, signal, outcome, scenes = [] } = event;
  const own = [...faultsOfNames(event, known)];
  if (!outcome === (scenes.length === 0)) own.push("it needs scenes or an outcome, and not both");
  if (outcome?.next) own.push("it has no scene to go on to");
  if (!signal === (where === "signal")) own.push('"signal" goes with "where": "signal"');
  if (where === "sunk" && !outcome) own.push("a sunk ship can answer nothing");
  if (signal && !isEmpty(event.needs)) own.push("whoever comes takes a signal, so it has no needs");
  for (const name of repeatedIn(scenes.map((scene) => scene.id)))
    own.push(`"${name}" is there twice`);
  yield* own.map((fault) => `${id}: ${fault}`);
  for (const [index, scene] of scenes.entries()) {
    for (const fault of faultsOfScene(scene, index, scenes, known))
      yield `${id}/${scene.id}: ${fault}`;
  }
}

/** Each begins with its event and scene. `types` are the schema's. */
export function* faultsOfEvents(content, types, catalogue) {
  const { events, weapons, paces } = content;
  const flags = new Set(events.flatMap(allOutcomesOf).map(({ flag }) => flag));
  const known = { numbers: numbersIn(types), flags };
  const idsOf = (list) => list.map(({ id }) => id);
  if (`${idsOf(weapons)}` !== `${types.Weapon.enum}`) yield `weapons: list ${types.Weapon.enum}`;
  if (`${idsOf(paces)}` !== `${types.Pace.enum}`) yield `paces: list ${types.Pace.enum}`;
  if (!events.some(({ signal }) => signal)) yield "events: none is a signal's";
  for (const id of repeatedIn(idsOf(events))) yield `${id}: two events have this id`;
  for (const event of events) yield* faultsOfEvent(event, known);
  yield* faultsOfWords(content, catalogue);
}
