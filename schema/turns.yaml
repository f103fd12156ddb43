$schema: https://json-schema.org/draft/2020-12/schema
title: What a player sees of a turn, hands in, and is advised
$defs:
  Latest:
    type: object
    required: [game, view]
    properties:
      game: { $ref: "games.yaml#/$defs/Game" }
      view: { $ref: "#/$defs/View" }
      report: { $ref: "#/$defs/Report", description: Left out in the first turn. }
  Block:
    type: object
    required: [hex, owner, size, supply, armies, reinforcements]
    properties:
      hex: { $ref: "formats.yaml#/$defs/Hex", description: Its hex of lowest index. }
      owner: { $ref: "formats.yaml#/$defs/Seat" }
      size: { type: integer }
      supply: { type: integer }
      armies: { type: integer }
      reinforcements: { type: integer }
  Sighting:
    type: object
    required: [hex, owner, armies, starved, turn]
    properties:
      hex: { $ref: "formats.yaml#/$defs/Hex" }
      owner: { $ref: "formats.yaml#/$defs/Owner" }
      armies: { type: integer }
      starved: { type: boolean }
      turn: { type: integer, description: The hex was so at the start of this turn. }
  ByHex: { type: array, items: { type: [integer, "null"] }, description: By hex index. }
  View:
    description: The start of a turn. Fog lifts for every turn once the game is finished.
    type: object
    required:
      [turn, owners, armies, starved, blocks, block_of, standings, remembered, stalemate_in,
       sea_opens_in]
    properties:
      turn: { type: integer }
      owners: { $ref: "#/$defs/ByHex", description: Null where fog hides a hex. }
      armies: { $ref: "#/$defs/ByHex" }
      starved: { type: array, items: { $ref: "formats.yaml#/$defs/Hex" } }
      blocks:
        description: Under fog, only the caller's and its teammates'.
        type: array
        items: { $ref: "#/$defs/Block" }
      block_of: { $ref: "#/$defs/ByHex", description: Where each hex's block stands in `blocks`. }
      standings:
        description: Empty under fog.
        type: array
        items: { $ref: "formats.yaml#/$defs/Standing" }
      stalemate_in:
        description: >-
          The turns, with this one, until a stalemate, unless a player beats its record of hexes.
          Null under fog, and where there is no stalemate.
        type: [integer, "null"]
      sea_opens_in:
        description: In turns. 0 once it is open, and null if it never will be.
        type: [integer, "null"]
      remembered:
        description: Hidden hexes, as the caller last saw them.
        type: array
        items: { $ref: "#/$defs/Sighting" }
      added_supply: { type: array, items: { $ref: "formats.yaml#/$defs/AddedSupply" } }
      effects:
        description: Those of expansions that the caller knows of. Left out if there are none.
        type: array
        items: { $ref: "#/$defs/Effect" }
  Effect:
    type: object
    required: [kind, hexes, seats, amount, chance]
    properties:
      kind: { type: string, enum: [aim, cover, strike, toll, supply, landing, sight, ward] }
      hexes: { type: array, items: { $ref: "formats.yaml#/$defs/Hex" } }
      seats: { type: array, items: { $ref: "formats.yaml#/$defs/Seat" }, description: Whom it serves. }
      amount: { type: integer }
      chance: { type: integer, description: "Of each shot of a strike, in per cent." }
      element: { type: string, description: "Of a strike, or of the strikes that a ward stops." }
  Strike:
    type: object
    required: [hex, seat, shots, lost, stopped]
    properties:
      hex: { $ref: "formats.yaml#/$defs/Hex" }
      seat: { type: integer, description: The side that was fired at; 0 for natives. }
      shots: { type: integer }
      lost: { type: integer }
      stopped: { type: integer, description: "Further shots, which wards kept from being rolled." }
  Survey:
    description: The engine's judgement of the caller's view.
    type: object
    required: [reach, threats, weak]
    properties:
      reach:
        description: One for each of the caller's blocks. Armies also march anywhere inside it.
        type: array
        items:
          type: object
          required: [block, frontier, crossings]
          properties:
            block: { $ref: "formats.yaml#/$defs/Hex" }
            frontier: { type: array, items: { $ref: "formats.yaml#/$defs/Hex" } }
            crossings: { type: array, items: { $ref: "games.yaml#/$defs/Lane" } }
      threats:
        description: By hex index, the most armies that rivals could have there, before any toll.
        type: array
        items: { type: integer }
      weak:
        description: Hexes whose loss would bring a calamity. Under fog, only the caller's team's.
        type: array
        items:
          type: object
          required: [hex, owner, perish, cuts]
          properties:
            hex: { $ref: "formats.yaml#/$defs/Hex" }
            owner: { $ref: "formats.yaml#/$defs/Seat" }
            perish: { type: integer }
            cuts: { type: boolean, description: The block would fall apart. }
  OddsTable:
    description: Indexed by attackers after any toll, then by defenders; each from 0 to the cap.
    type: object
    required: [win, survivors, enough]
    properties:
      win: { type: array, items: { type: array, items: { type: number } } }
      survivors:
        description: The attackers left on average, defeats counting as 0.
        type: array
        items: { type: array, items: { type: number } }
      enough:
        description: By defenders, the fewest attackers that win 85% of the time, or the cap.
        type: array
        items: { type: integer }

  OrdersChange:
    type: object
    required: [orders]
    properties:
      orders: { $ref: "formats.yaml#/$defs/OrderList" }
      ready: { type: boolean, description: False if missing. }
  Saved:
    type: object
    required: [revision]
    properties: { revision: { type: integer } }
  SavedOrders:
    type: object
    required: [orders, ready, revision, saved, covered]
    properties:
      orders: { $ref: "formats.yaml#/$defs/OrderList" }
      ready: { type: boolean }
      revision: { type: integer }
      saved: { type: boolean, description: "Whether a list, even an empty one, was handed in." }
      covered: { type: boolean, description: "None was, and `orders` are what the computer played." }

  Draft:
    type: object
    required: [orders]
    properties:
      orders: { $ref: "formats.yaml#/$defs/OrderList" }
      trial: { type: boolean, description: "In a siege, run the wave on other dice." }
  Preview:
    description: Where the list has problems, the rest describes its legal part.
    type: object
    required: [problems, attacks, warnings, blocks]
    properties:
      problems: { type: array, items: { $ref: "formats.yaml#/$defs/OrderProblem" } }
      attacks: { type: array, items: { $ref: "#/$defs/Attack" } }
      warnings: { type: array, items: { $ref: "#/$defs/Warning" } }
      blocks: { type: array, items: { $ref: "#/$defs/Forecast" } }
      breaches:
        description: >-
          Left out if there are none. Hexes that the list attacks, of seats that the caller has a truce
          with or has offered one.
        type: array
        items: { $ref: "truces.yaml#/$defs/SeatAndHex" }
      crossings:
        description: Those that only the list's own effects allow. Left out if there are none.
        type: array
        items: { $ref: "games.yaml#/$defs/Lane" }
      hidden_effects:
        description: In a game with secrets, where effects that the caller cannot see may change the odds.
        const: true
  Attack:
    description: Armies entering a hex that is not the caller's, against those who stand there now.
    type: object
    required: [hex, armies, toll, defenders, odds, survivors]
    properties:
      hex: { $ref: "formats.yaml#/$defs/Hex" }
      armies: { type: integer }
      toll: { type: integer }
      defenders: { type: integer }
      odds:
        type: object
        required: [attacker, defender, neither]
        properties:
          attacker: { type: number }
          defender: { type: number }
          neither: { type: number }
      survivors: { type: number, description: "On average, defeats counting as 0." }
  Warning:
    type: object
    required: [risk, hex, send, message]
    properties:
      risk: { type: string, enum: [toll_unpaid, starves] }
      hex: { $ref: "formats.yaml#/$defs/Hex" }
      send: { type: integer, description: The number to send to the hex instead. }
      message: { type: string }
  Forecast:
    description: A block as it will be if every order succeeds with no loss in battle.
    type: object
    required: [hex, size, supply, armies, starves, safe, worst_case]
    properties:
      hex: { $ref: "formats.yaml#/$defs/Hex", description: "One held today, or the landing." }
      size: { type: integer }
      supply: { type: integer }
      armies: { type: integer }
      starves: { type: boolean }
      safe: { type: boolean, description: No single loss can starve land that is held today. }
      worst_case:
        description: The fewest losses that would bring a calamity, and the first of those hexes.
        type: [object, "null"]
        required: [hex, hexes_lost, perish]
        properties:
          hex: { $ref: "formats.yaml#/$defs/Hex" }
          hexes_lost: { type: integer }
          perish: { type: integer }
  SuggestRequest:
    type: object
    properties:
      goal:
        description: >-
          `turn`, the default, is a whole turn as the computer would play it, and `plans` is one by
          the caller's saved plans. Both keep the expansions' orders in `orders`, and plan round
          them. The others change
          `orders`: `expand` adds all the free land that can safely be had, `safe` changes it so
          that no single loss starves a block, and `legal` keeps what is legal, earlier orders first.
        type: string
        enum: [turn, plans, expand, safe, legal]
      orders: { $ref: "formats.yaml#/$defs/OrderList" }
      block: { $ref: "formats.yaml#/$defs/Hex", description: Limits `expand` or `safe` to one. }

  Count:
    type: object
    required: [hex, seat, armies]
    properties:
      hex: { $ref: "formats.yaml#/$defs/Hex" }
      seat: { $ref: "formats.yaml#/$defs/Owner" }
      armies: { type: integer }
  Column:
    type: object
    required: [seat, from, to, armies, by_sea]
    properties:
      seat: { $ref: "formats.yaml#/$defs/Seat" }
      from: { $ref: "formats.yaml#/$defs/Hex" }
      to: { $ref: "formats.yaml#/$defs/Hex" }
      armies: { type: integer }
      by_sea: { type: boolean }
  Battle:
    type: object
    required: [hexes, rounds, prospects]
    properties:
      modifiers:
        description: The aim and cover of the sides that had any.
        type: array
        items:
          type: object
          required: [seat, aim, cover]
          properties: { seat: { type: integer }, aim: { type: integer }, cover: { type: integer } }
      hexes:
        description: Two for a border battle, else one.
        type: array
        items: { $ref: "formats.yaml#/$defs/Hex" }
      rounds:
        description: >-
          At most 1,000,000 divided by the map's hexes, and never fewer than 20. The last then has
          the losses of all later rounds too.
        type: array
        items:
          type: array
          items:
            type: object
            required: [seat, armies, chance, lost]
            properties:
              seat: { $ref: "formats.yaml#/$defs/Owner" }
              armies: { type: integer }
              chance: { type: integer }
              lost: { type: integer }
      prospects:
        description: >-
          What each side could expect. Null for a large battle of three or more sides, and for the
          largest of them in a turn that has very many.
        type: [array, "null"]
        items:
          type: object
          required: [seat, win, survivors]
          properties:
            seat: { $ref: "formats.yaml#/$defs/Owner" }
            win: { type: number }
            survivors: { type: number, description: "On average, defeats counting as 0." }
  Capture:
    type: object
    required: [hex, seat, previous_owner]
    properties:
      hex: { $ref: "formats.yaml#/$defs/Hex" }
      seat: { $ref: "formats.yaml#/$defs/Owner" }
      previous_owner: { $ref: "formats.yaml#/$defs/Owner" }
  Calamity:
    type: object
    required: [hex, seat, lost, supply]
    properties:
      hex: { $ref: "formats.yaml#/$defs/Hex" }
      seat: { $ref: "formats.yaml#/$defs/Seat" }
      lost: { type: integer }
      supply: { type: integer }
  Snapshot:
    type: object
    required: [seat, from, to, hexes]
    properties:
      seat: { $ref: "formats.yaml#/$defs/Seat" }
      from: { $ref: "formats.yaml#/$defs/Hex" }
      to: { $ref: "formats.yaml#/$defs/Hex" }
      hexes: { type: array, items: { $ref: "#/$defs/Sighting" } }
  Report:
    description: A resolved turn, as far as the caller saw it.
    type: object
    required:
      [turn, seed, seed_hash, resolved_at, deployments, moves, arrivals, tolls, disbanded, battles,
       captures, calamities, snapshots, resigned, out]
    properties:
      turn: { type: integer }
      seed: { $ref: "formats.yaml#/$defs/Digest" }
      seed_hash: { $ref: "formats.yaml#/$defs/Digest" }
      secret_seed_hash: { $ref: "formats.yaml#/$defs/Digest", description: In a game with secrets. }
      secret_seed: { $ref: "formats.yaml#/$defs/Digest", description: Once such a game is over. }
      resolved_at: { type: string, format: date-time }
      strikes: { type: array, items: { $ref: "#/$defs/Strike" }, description: Left out if none. }
      deployments: { type: array, items: { $ref: "#/$defs/Count" } }
      moves: { type: array, items: { $ref: "#/$defs/Column" } }
      arrivals:
        description: Under fog, rivals' armies that came from hexes out of sight.
        type: array
        items: { $ref: "#/$defs/Count" }
      tolls: { type: array, items: { $ref: "#/$defs/Count" } }
      disbanded:
        description: Teammates' armies left over on a hex, under the seat that they helped.
        type: array
        items: { $ref: "#/$defs/Count" }
      battles: { type: array, items: { $ref: "#/$defs/Battle" } }
      captures: { type: array, items: { $ref: "#/$defs/Capture" } }
      calamities: { type: array, items: { $ref: "#/$defs/Calamity" } }
      snapshots: { type: array, items: { $ref: "#/$defs/Snapshot" } }
      resigned: { type: array, items: { $ref: "formats.yaml#/$defs/Seat" } }
      out: { type: array, items: { $ref: "formats.yaml#/$defs/Seat" } }
  History:
    type: object
    required: [turns]
    properties:
      turns:
        description: The start of each turn from 1. Under fog, only the caller's team's totals.
        type: array
        items:
          type: object
          required: [turn, totals]
          properties:
            turn: { type: integer }
            totals:
              type: array
              items:
                type: object
                required: [seat, hexes, supply, armies]
                properties:
                  seat: { $ref: "formats.yaml#/$defs/Seat" }
                  hexes: { type: integer }
                  supply: { type: integer }
                  armies: { type: integer }
  Intel:
    type: object
    required: [turns]
    properties:
      turns:
        description: Each turn in which the caller's team sent scouts.
        type: array
        items:
          type: object
          required: [turn, snapshots]
          properties:
            turn: { type: integer }
            snapshots: { type: array, items: { $ref: "#/$defs/Snapshot" } }
