title: Voyage, an expansion. docs/players/voyage.md has its rules.
$defs:
  VoyageRules:
    type: object
    properties:
      version: { type: integer, description: "Of its numbers and events; see `GET /voyage`. The newest unless set." }
  VoyageSetup:
    type: object
    properties:
      style: { $ref: "#/$defs/VoyageStyle", description: "How Suggest and a stand-in play the ship." }
  VoyageOrder:
    description: A list may hold one of each.
    oneOf:
      - $ref: "#/$defs/SailOrder"
      - $ref: "#/$defs/RigOrder"
      - $ref: "#/$defs/FireOrder"
      - $ref: "#/$defs/ChooseOrder"
  VoyageCode:
    enum:
      [bad_rig, choice_closed, land_only, no_barrages, no_ship, no_such_choice, not_the_sea,
       out_of_reach, repeated_order]
  VoyageState:
    description: A list that a scenario leaves out is as in a new game.
    type: object
    properties:
      ships: { type: array, items: &ship { $ref: "#/$defs/Ship" }, description: "One for each seat still in, by seat." }
      signals: &signals { type: array, items: { $ref: "#/$defs/SeaSignal" } }
      charters: &hexes { type: array, items: &hex { $ref: "../formats.yaml#/$defs/Hex" } }
  VoyageSeen:
    type: object
    required: [ship, ratings, advice, choices, teammates, ships, signals, charters, berths]
    properties:
      ship: { oneOf: [*ship, { type: "null" }], description: The caller's. }
      ratings:
        description: Of each crew, for checks.
        type: [object, "null"]
        properties: { marines: &int { type: integer }, shipwrights: *int, navigators: *int, surgeons: *int }
      advice:
        description: For the open dialogue.
        type: array
        items:
          type: object
          required: [officer, choice, is_wary]
          properties:
            officer: &crew { $ref: "#/$defs/Crew" }
            choice: &text { type: string }
            is_wary: { type: boolean, description: The officer has too little faith to advise any but the safe choice. }
      choices: { type: array, items: { $ref: "#/$defs/ChoiceProspect" }, description: With the standing rig. }
      teammates: { type: array, items: *ship, description: "Their `dialogue`, `flags`, `log` and `met` are empty." }
      ships:
        description: All that are afloat and in sight, the caller's too.
        type: array
        items:
          type: object
          required: [seat, hex]
          properties: { seat: &seat { $ref: "../formats.yaml#/$defs/Seat" }, hex: *hex }
      signals: { type: array, items: { $ref: "#/$defs/SeaSignal" }, description: Empty unless the lamp is manned. }
      charters: *hexes
      berths:
        description: The nearest 40 ports that are home or new to the ship, each with its nearest hex of the sea.
        type: array
        items:
          type: object
          required: [port, hex, is_home]
          properties: { port: *hex, hex: *hex, is_home: { type: boolean } }
  VoyageForecast:
    description: If the ship meets nothing, and no port changes hands.
    type: object
    required: [course, stops, runs_out_on, water, food, energy, shot_chance, leaks, choices]
    properties:
      course: { type: array, items: *hex, description: Without the ship's own hex. }
      stops: { type: array, items: *hex, description: "Where it ends this turn, and each later one until it arrives." }
      runs_out_on: { type: [integer, "null"], description: The turn that leaves it with no water or no food. }
      water: { type: integer, description: "In tenths, on arrival; with no course, after this turn." }
      food: *int
      energy: { type: integer, description: "Each crew's gain in this turn, in tenths." }
      shot_chance: *int
      leaks: { type: boolean, description: "In this turn, for want of pumps." }
      choices: { type: array, items: { $ref: "#/$defs/ChoiceProspect" }, description: With the list's rig. }
  VoyageEvent:
    description: >-
      `hexes` are the way for `sailed`, the ship's and the target for `fired`, the town for
      `chartered` (none if the charter is lost), the target for `scored`, and else the ship's. `name`
      is the weapon for `fired`, the part for `damaged` and the event for `met`. `scored` and `damaged`
      are one hit, with the `other` seat. `logged` has an `entry`.
    type: object
    required: [kind, seat, hexes, name, other, entry]
    properties:
      kind: { type: string, enum: [sailed, fired, scored, damaged, sank, launched, chartered, met, logged] }
      seat: *seat
      hexes: *hexes
      name: &maybeText { type: [string, "null"] }
      other: { oneOf: [*seat, { type: "null" }] }
      entry: { oneOf: [{ $ref: "#/$defs/LogEntry" }, { type: "null" }] }

  VoyageStyle: { type: string, enum: [mixed, merchant, raider, hunter] }
  Crew: { type: string, enum: [marines, shipwrights, navigators, surgeons] }
  Weapon: { type: string, enum: [muskets, cannon, rockets, mortar] }
  Pace: { type: string, enum: [easy, steady, press] }
  Station: { type: string, enum: [lookout, lamp, boats, galley, pumps, lifelines] }
  SailOrder:
    description: Sets a course, which stands until the ship arrives. Its own hex stops it.
    type: object
    required: [type, to]
    properties: { type: { type: string, const: sail }, to: *hex }
  RigOrder:
    description: Stands until it is changed.
    type: object
    required: [type, pace, stations]
    properties:
      type: { type: string, const: rig }
      pace: &pace { $ref: "#/$defs/Pace" }
      stations: &stations { type: array, items: &station { $ref: "#/$defs/Station" } }
  FireOrder:
    type: object
    required: [type, weapon, at]
    properties: { type: { type: string, const: fire }, weapon: &weapon { $ref: "#/$defs/Weapon" }, at: *hex }
  ChooseOrder:
    description: Answers the open dialogue.
    type: object
    required: [type, choice]
    properties: { type: { type: string, const: choose }, choice: *text }
  CrewTraits:
    description: In tenths. `faith` is the officer's.
    type: object
    required: [numbers, skill, energy, health, faith]
    properties: { numbers: *int, skill: *int, energy: *int, health: *int, faith: *int }
  Ship:
    type: object
    required:
      [seat, hex, returns_on, course, pace, stations, crews, cargo, parts, barrages, is_in_want, flags,
       calls, dialogue, log, met, style]
    properties:
      seat: *seat
      hex: { $ref: "../formats.yaml#/$defs/Hex", description: "Where it is, or where it sank." }
      returns_on: { type: [integer, "null"], description: "While it is sunk, the first turn of the next ship." }
      course: { oneOf: [*hex, { type: "null" }] }
      pace: *pace
      stations: *stations
      crews:
        type: object
        required: [marines, shipwrights, navigators, surgeons]
        properties:
          { marines: &traits { $ref: "#/$defs/CrewTraits" }, shipwrights: *traits, navigators: *traits, surgeons: *traits }
      cargo:
        description: In tenths.
        type: object
        required: [water, food, medicine, timber, powder, metals, instruments, arms, luxuries, curios]
        properties:
          { water: *int, food: *int, medicine: *int, timber: *int, powder: *int, metals: *int,
            instruments: *int, arms: *int, luxuries: *int, curios: *int }
      parts:
        type: object
        required: [port_sweeps, starboard_sweeps, rigging, gun_deck, bow, stern]
        properties: { port_sweeps: *int, starboard_sweeps: *int, rigging: *int, gun_deck: *int, bow: *int, stern: *int }
      barrages:
        description: Muskets need none.
        type: object
        required: [muskets, cannon, rockets, mortar]
        properties: { muskets: *int, cannon: *int, rockets: *int, mortar: *int }
      is_in_want: { type: boolean, description: It ended the last turn with no water or no food. }
      flags: { type: array, items: *text }
      calls: { type: array, items: *hex, description: The ports at which it has called. }
      dialogue:
        type: [object, "null"]
        required: [event, scene]
        properties: { event: *text, scene: *text }
      log: { type: array, items: { $ref: "#/$defs/LogEntry" }, description: "The last 100, the oldest first." }
      met: { type: array, items: *int, description: "The events that cannot come again, by their index in `GET /voyage`." }
      style: { $ref: "#/$defs/VoyageStyle" }
  LogEntry:
    description: An answer, or an event that asked for none.
    type: object
    required: [turn, event, scene, choice, failed]
    properties: { turn: *int, event: *text, scene: *maybeText, choice: *maybeText, failed: { type: boolean } }
  SeaSignal:
    description: Its event has its code, faction and words.
    type: object
    required: [event, hex, last_turn]
    properties: { event: *text, hex: *hex, last_turn: { type: integer, description: In which a ship can reach it. } }
  ChoiceProspect:
    type: object
    required: [choice, chance, closed]
    properties:
      choice: *text
      chance: { type: [integer, "null"], description: Null if it has no check. }
      closed:
        description: What the ship lacks, if it cannot be taken.
        type: [object, "null"]
        required: [lacks, name, least]
        properties: { lacks: { type: string, enum: [station, flag, number] }, name: *text, least: *int }

  VoyageContent:
    description: The file engine/include/hexmarch/voyage/content-VERSION.json.
    type: object
    required: [ship, guns, weapons, paces, upkeep, meetings, events]
    additionalProperties: false
    properties:
      ship:
        type: object
        required: [reach, blast, charter, hit, prize, turns_without]
        additionalProperties: false
        properties:
          reach: &count { type: integer, minimum: 1, maximum: 100 }
          blast: { type: integer, minimum: 0, maximum: 5, description: The radius of a strike. }
          charter: *count
          hit: *count
          prize: *count
          turns_without: *count
      guns:
        type: object
        required: [chance, per_station]
        additionalProperties: false
        properties: { chance: *count, per_station: *count }
      weapons:
        type: array
        items:
          type: object
          required: [id, shots]
          additionalProperties: false
          properties:
            id: *weapon
            shots: *count
            barrages: { type: [integer, "null"], minimum: 0, maximum: 40, description: Of a new ship. Null if it never runs out. }
      paces:
        type: array
        items:
          type: object
          required: [id, hexes, eats]
          additionalProperties: false
          properties: { id: *pace, hexes: *count, eats: *count }
      upkeep:
        description: Energy, health and faith are in tenths.
        type: object
        required: [rest, rest_at_home, per_station, repair, leak, strain, want, hexes_in_want]
        additionalProperties: false
        properties:
          { rest: *count, rest_at_home: *count, per_station: *count, repair: *count, leak: *count,
            strain: *count, want: *count, hexes_in_want: *count }
      meetings:
        type: object
        required: [coast, sea, signal_every, signal_turns]
        additionalProperties: false
        properties: { coast: *count, sea: *count, signal_every: *count, signal_turns: *count }
      events: { type: array, items: { $ref: "#/$defs/Meeting" } }
  Meeting:
    description: An event. It has scenes, of which the first opens it, or only an outcome.
    type: object
    required: [id, where]
    additionalProperties: false
    properties:
      id: &id { type: string, pattern: "^[a-z]+(-[a-z]+)*$" }
      where: { type: string, enum: [signal, port, coast, sea, sunk] }
      signal:
        type: [object, "null"]
        required: [code, faction]
        additionalProperties: false
        properties:
          code: { type: string, enum: [MAYDAY, ASSIST, SELLING, BUYING, MEDICAL, BOUNTY] }
          faction: *id
      needs: &needs { $ref: "#/$defs/ShipNeeds" }
      scenes: { type: array, items: { $ref: "#/$defs/Scene" } }
      outcome: &maybeOutcome { oneOf: [&outcome { $ref: "#/$defs/SceneOutcome" }, { type: "null" }] }
  Scene:
    type: object
    required: [id, advice, choices]
    additionalProperties: false
    properties:
      id: *id
      advice:
        type: array
        minItems: 1
        items:
          type: object
          required: [officer, choice]
          additionalProperties: false
          properties: { officer: *crew, choice: *id }
      choices: { type: array, minItems: 2, maxItems: 4, items: { $ref: "#/$defs/SceneChoice" } }
  SceneChoice:
    type: object
    required: [id, outcome]
    additionalProperties: false
    properties:
      id: *id
      needs: *needs
      cost: &amounts { type: object, additionalProperties: *count }
      check:
        type: [object, "null"]
        required: [crew, difficulty]
        additionalProperties: false
        properties:
          crew: *crew
          difficulty: { type: integer, minimum: 1, maximum: 10 }
          flee: { type: boolean, description: Pressing adds 20 points. }
      safe: { type: boolean }
      outcome: *outcome
      failure: *maybeOutcome
  ShipNeeds:
    type: object
    additionalProperties: false
    properties:
      station: { oneOf: [*station, { type: "null" }] }
      flag: &maybeId { type: [string, "null"], pattern: "^[a-z]+(-[a-z]+)*$" }
      least: *amounts
  SceneOutcome:
    type: object
    additionalProperties: false
    properties:
      change:
        description: By a cargo, a part, a weapon, `CREW.TRAIT`, `all.TRAIT` or `charters`.
        type: object
        additionalProperties: { type: integer, minimum: -100, maximum: 100 }
      flag: *maybeId
      next: *maybeId
      recruit_skill: { type: integer, minimum: 0, maximum: 10, description: Of any new hands. 3 unless set. }
