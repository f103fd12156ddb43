title: Siege, an expansion. docs/players/siege.md has its rules.
$defs:
  SiegeRules:
    description: It takes 1 to 6 seats, and is refused with fog, teams or another expansion.
    type: object
    properties:
      version: { type: integer, description: "Of its numbers; see `GET /siege`. The newest unless set." }
      difficulty: { $ref: "#/$defs/SiegeDifficulty", description: "`gentle` unless set." }
      waves: { type: [integer, "null"], minimum: 1, maximum: 20, description: 20 unless set. Null is the endless game. }
      gold: { type: [integer, "null"], minimum: 0, maximum: 20000, description: "For each seat at the start, in place of the usual." }
      lives: { type: [integer, "null"], minimum: 1, maximum: 1000, description: In place of the usual. }
  SiegeDifficulty: { type: string, enum: [gentle, easy, normal, hard] }
  SiegeSetup:
    type: object
    properties:
      style: &style
        description: >-
          What Suggest and the computer keep to for this seat: `physical`, `magical`, the id of one
          last kind of tower, `no_spells` or `random`. Empty for none.
        type: string
  SiegeOrder:
    description: A list may hold one of each type for a hex.
    oneOf:
      - $ref: "#/$defs/TowerOrder"
      - $ref: "#/$defs/RazeOrder"
      - $ref: "#/$defs/TargetOrder"
      - $ref: "#/$defs/CastOrder"
  SiegeCode:
    enum:
      [bad_cast, bad_site, bad_tower, bad_upgrade, not_enough_gold, not_enough_mana, repeated_order,
       too_many_towers]
  TowerOrder:
    description: Builds, or upgrades one's own tower to any later kind or level.
    type: object
    required: [type, hex, kind]
    properties:
      type: { type: string, const: tower }
      hex: &hex { $ref: "../formats.yaml#/$defs/Hex" }
      kind: &kind { type: string, description: The id of a kind of tower. }
      level: { type: [integer, "null"], description: 1 unless set. }
  RazeOrder:
    type: object
    required: [type, hex]
    properties: { type: { type: string, const: raze }, hex: *hex }
  TargetOrder:
    description: It stands until it is changed.
    type: object
    required: [type, hex, at]
    properties:
      type: { type: string, const: target }
      hex: *hex
      at: &aim { $ref: "#/$defs/TowerAim" }
  CastOrder:
    type: object
    required: [type, spell, hex]
    properties:
      type: { type: string, const: cast }
      spell: &text { type: string }
      hex: *hex
      when: { type: [integer, "null"], description: "How many creeps must be within 1 of the hex, from 1 to 50. A boss is always enough. 1 unless set." }
  TowerAim: { type: string, enum: [first, strongest, weakest] }
  SiegeState:
    description: What a scenario leaves out is as in a new game.
    type: object
    properties:
      lives: &int { type: integer }
      seats:
        type: array
        items:
          type: object
          required: [seat]
          properties: &defender
            seat: &seat { $ref: "../formats.yaml#/$defs/Seat" }
            gold: *int
            mana: *int
            style: *style
      towers:
        description: By hex index.
        type: array
        items:
          type: object
          required: [hex, seat, kind]
          properties:
            hex: *hex
            seat: *seat
            kind: *kind
            level: *int
            target: *aim
            damage: &damage { type: integer, description: In the last wave. }
  ShownTower:
    type: object
    required: [hex, seat, kind, level, target, damage, range]
    properties:
      hex: *hex
      seat: *seat
      kind: *kind
      level: *int
      target: *aim
      damage: *damage
      range: { type: integer, description: With the reach that earth towers give it. }
  SiegeSeen:
    type: object
    required: [lives, seats, towers, coming]
    properties:
      lives: *int
      seats: { type: array, items: { type: object, required: [seat, gold, mana, style], properties: *defender } }
      towers: &shown { type: array, items: { $ref: "#/$defs/ShownTower" } }
      coming: { type: array, items: { $ref: "#/$defs/ComingWave" }, description: "The next three, or as many as are left." }
  ComingWave:
    type: object
    required: [wave, pay, roads]
    properties:
      wave: *int
      pay: *int
      roads: { type: array, items: { type: array, items: { $ref: "#/$defs/CreepPack" } } }
  CreepPack:
    type: object
    required: [creep, boss, count, health, lives]
    properties:
      creep: &creep { type: string, description: Its kind. A boss has the trait of this kind. }
      boss: &flag { type: boolean }
      count: *int
      health: { type: integer, description: Of each. }
      lives: { type: integer, description: That each costs. }
  PlannedSpell:
    type: object
    required: [seat, spell, hex, when]
    properties: { seat: *seat, spell: *text, hex: *hex, when: *int }
  SiegeForecast:
    description: The field with this list and those that the other seats have saved.
    type: object
    required: [gold, mana, towers, spells, lost_sites, trial]
    properties:
      gold: { type: integer, description: That the list leaves. }
      mana: *int
      towers: *shown
      spells: { type: array, items: { $ref: "#/$defs/PlannedSpell" } }
      lost_sites: { type: array, items: *hex, description: Where a lower seat builds too. }
      trial:
        description: The wave on other dice, if the request has `trial`.
        type: [object, "null"]
        required: [lost, lives]
        properties:
          lost: &lost { type: array, items: *int, description: "Lives, by road." }
          lives: { type: integer, description: That would be left. }
  SiegeEvent:
    description: A turn has one, which is its wave. Ten ticks are a second, and the first is 0.
    type: object
    required: [wave, ticks, lives, lost, creeps, towers, spells, incomes]
    properties:
      wave: *int
      ticks: *int
      lives: { type: integer, description: That are left. }
      lost: *lost
      creeps: { type: array, items: { $ref: "#/$defs/CreepWalk" }, description: As they enter. }
      towers: { type: array, items: { $ref: "#/$defs/TowerDeeds" } }
      spells:
        type: array
        items:
          type: object
          required: [seat, spell, hex, when, tick]
          properties:
            seat: *seat
            spell: *text
            hex: *hex
            when: *int
            tick: { type: [integer, "null"], description: Null if it was never cast. }
      incomes:
        type: array
        items:
          type: object
          required: [seat, gold, mana]
          properties:
            seat: *seat
            gold: *int
            mana: { type: integer, description: "What it has now, less what it had." }
  CreepWalk:
    description: >-
      Each of its lists is pairs: the ticks since the pair before, or since it entered, and a value
      that holds from that tick on.
    type: object
    required: [creep, boss, road, health, lives, enters, leaves, steps, healths, states]
    properties:
      creep: *creep
      boss: *flag
      road: { type: integer, description: From 0. }
      health: *int
      lives: { type: integer, description: That it cost. It was killed if this is 0. }
      enters: *int
      leaves: *int
      steps: { type: array, items: *int, description: Thousandths of a hex in each tick. At first 0. }
      healths: { type: array, items: *int, description: "Per cent, rounded up. At first 100." }
      states:
        description: The sum of slowed 1, burning 2, poisoned 4, exposed 8 and stunned 16. At first 0.
        type: array
        items: *int
  TowerDeeds:
    type: object
    required: [hex, seat, kind, level, target, damage, kills, leader, shots]
    properties:
      hex: *hex
      seat: *seat
      kind: *kind
      level: *int
      target: *aim
      damage: *int
      kills: *int
      leader: { type: [integer, "null"], description: "For a joined link, the index of the one that has the group's shots." }
      shots:
        description: >-
          For each shot: the ticks since the last, how many creeps it hit, and their indexes with the
          target first.
        type: array
        items: *int
  SiegeContent:
    description: The file engine/include/hexmarch/siege/content-VERSION.json.
    type: object
    required:
      [lives_per_road, gold, refund_percent, mana, roads_by_seats, field, health_percent, creeps, boss,
       towers, spells, waves]
    additionalProperties: false
    properties:
      lives_per_road: &positive { type: integer, minimum: 1 }
      gold: &count { type: integer, minimum: 0 }
      refund_percent: &percent { type: integer, minimum: 0, maximum: 100 }
      mana:
        type: object
        required: [start, per_wave, most]
        additionalProperties: false
        properties: { start: *count, per_wave: *count, most: *count }
      roads_by_seats: { type: array, minItems: 6, maxItems: 6, items: { type: integer, minimum: 1, maximum: 3 } }
      field:
        description: For the generator. A road's cover is how many of its hexes are within 2 of each of its ten best sites.
        type: object
        required: [radius_by_roads, road_hexes, mountain_percent, least_cover, most_cover]
        additionalProperties: false
        properties:
          radius_by_roads: { type: array, minItems: 3, items: *positive }
          road_hexes: { type: integer, minimum: 2, maximum: 120 }
          mountain_percent: *percent
          least_cover: *count
          most_cover: *count
      health_percent:
        description: By seats, from 1.
        type: object
        required: [gentle, easy, normal, hard]
        additionalProperties: false
        properties:
          gentle: &by_seats { type: array, minItems: 6, maxItems: 6, items: *positive }
          easy: *by_seats
          normal: *by_seats
          hard: *by_seats
      creeps: { type: array, items: { $ref: "#/$defs/CreepKind" } }
      boss: { $ref: "#/$defs/CreepKind" }
      towers: { type: array, items: { $ref: "#/$defs/TowerKind" }, description: Each after the one that it follows from. }
      spells: { type: array, minItems: 1, items: { $ref: "#/$defs/SpellKind" } }
      waves:
        type: array
        minItems: 20
        maxItems: 20
        items:
          type: object
          required: [health, pay]
          additionalProperties: false
          properties:
            packs: { type: array, items: *text }
            boss: { type: [string, "null"], description: The kind whose trait it has. }
            health: *positive
            pay: *count
  CreepKind:
    type: object
    required: [id, count, gap, health, speed, bounty]
    additionalProperties: false
    properties:
      id: &id { type: string, pattern: "^[a-z]+(_[a-z]+)*$" }
      count: { type: integer, minimum: 1, description: In a pack. }
      gap: { type: integer, minimum: 0, description: Ticks until the next creep. }
      health: { type: integer, minimum: 1, description: Per cent of the wave's. }
      speed: { type: integer, minimum: 50, maximum: 1000, description: Thousandths of a hex in a tick. }
      bounty: *count
      lives: *positive
      heals: { type: integer, minimum: 0, description: Thousandths of its full health in a tick. }
      physical: { type: integer, minimum: 0, description: Per cent of such damage that it takes. 100 unless set. }
      magical: *count
      immune: { type: boolean, description: "It is never slowed, stunned or exposed." }
      burst_every: { type: integer, minimum: 0, description: "Ticks, of which the last `burst_ticks` are at `burst_percent` of its speed." }
      burst_ticks: *count
      burst_percent: *positive
  TowerKind:
    type: object
    required: [id, harm, shot, levels]
    additionalProperties: false
    properties:
      id: *id
      from: { type: [string, "null"] }
      harm: { type: string, enum: [physical, magical] }
      shot: { type: string, enum: [one, several, splash, cone, all, jump, patch, link, none] }
      levels: { type: array, minItems: 1, items: { $ref: "#/$defs/TowerLevel" }, description: Only a last kind has several. }
  TowerLevel:
    description: "`slow`, `stun`, `expose`, the bonuses, `might`, `reach` and `haste` are percentages."
    type: object
    required: [cost, range]
    additionalProperties: false
    properties:
      cost: { type: integer, minimum: 1, description: Of this step alone. }
      range: *positive
      reload: { type: integer, minimum: 0, description: Ticks. }
      damage: { type: integer, minimum: 0, description: To each creep hit. }
      targets: *positive
      jump: { type: integer, minimum: 0, description: Steps. }
      burn: { type: integer, minimum: 0, description: Damage in a tick. }
      poison: *count
      slow: &slow { type: integer, minimum: 0, maximum: 90 }
      stun: *percent
      expose: *count
      ticks: { type: integer, minimum: 0, description: For which its effect lasts. }
      patch: { type: integer, minimum: 0, description: Ticks for which its patch lies. }
      mana: { type: integer, minimum: 0, description: For each shot. }
      bonus_each: *count
      bonus_most: *count
      might: *count
      reach: *count
      haste: *count
  SpellKind:
    type: object
    required: [id, mana]
    additionalProperties: false
    properties:
      id: *id
      mana: *positive
      slow: *slow
      damage: { type: integer, minimum: 0, description: Per cent of the wave's health. }
      haste: *count
      ticks: *count
