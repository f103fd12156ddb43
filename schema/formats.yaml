$schema: https://json-schema.org/draft/2020-12/schema
title: Hexmarch's file formats
description: MapFile, Scenario and Record are files. The rest are their parts, which the API shares.
$defs:
  Hex:
    description: "[column, row], from [0, 0] at the top left. Its index is row * width + column."
    type: array
    prefixItems: [{ type: integer }, { type: integer }]
    items: false
    minItems: 2
  Seat: { type: integer, minimum: 1, maximum: 50 }
  Owner: { type: integer, minimum: 0, maximum: 50, description: "A seat; 0 is nobody, or natives." }
  Digest: { type: string, pattern: "^[0-9a-fA-F]{64}$" }
  Layout: { type: string, enum: [odd-r, even-r, odd-q, even-q] }
  Terrain:
    description: Rows of ~ sea, ^ mountain, . open land, T town and C city.
    type: array
    minItems: 1
    maxItems: 500
    items: { type: string, pattern: "^[~^.TC]{1,500}$" }
  Holding:
    type: object
    required: [hex, owner, armies]
    properties:
      hex: { $ref: "#/$defs/Hex" }
      owner: { $ref: "#/$defs/Owner" }
      armies: { type: integer, minimum: 0, maximum: 100 }
  MapFile:
    type: object
    required: [terrain]
    properties:
      layout: { $ref: "#/$defs/Layout" }
      terrain: { $ref: "#/$defs/Terrain" }
      holdings:
        description: The start. Without it, the server deals one.
        type: array
        items: { $ref: "#/$defs/Holding" }
      roads: { $ref: "#/$defs/Roads" }
  Roads:
    description: For a siege. Each is a chain of neighbouring land hexes, from a gate to the one keep.
    type: array
    maxItems: 6
    items: { type: array, minItems: 1, maxItems: 120, items: { $ref: "#/$defs/Hex" } }

  ByTerrain:
    type: object
    properties: { open: { type: integer }, town: { type: integer }, city: { type: integer } }
  Ruleset:
    description: A missing member means the classic rule. Replies and records have every member.
    type: object
    properties:
      cap: { type: integer, minimum: 1, maximum: 100 }
      toll: { $ref: "#/$defs/ByTerrain" }
      supply: { $ref: "#/$defs/ByTerrain" }
      chances:
        type: object
        properties:
          even: { type: integer }
          two_to_one: { type: integer }
          three_to_one: { type: integer }
      conquest_percent: { type: integer, minimum: 51, maximum: 100 }
      turn_limit: { type: [integer, "null"], minimum: 1 }
      stalemate_turns: { type: integer, minimum: 0 }
      sea_opens:
        description: From this turn, the two ends of every sea lane are neighbours.
        type: [integer, "null"]
        minimum: 1
        maximum: 1000000
      fog: { type: boolean }
      scouts:
        type: object
        properties:
          range: { type: integer }
          radius: { type: integer }
          per_turn: { type: integer }
      teams:
        description: Each team's seats. A seat that is in none plays alone.
        type: array
        items: { type: array, items: { $ref: "#/$defs/Seat" } }

  Setup:
    description: What a seat chooses before the start, with a member for each expansion that asks.
    type: object
    properties: {}

  Deploy:
    type: object
    required: [type, hex, armies]
    properties:
      type: { const: deploy }
      hex: { $ref: "#/$defs/Hex" }
      armies: { type: integer }
  Move:
    type: object
    required: [type, from, to, armies]
    properties:
      type: { const: move }
      from: { $ref: "#/$defs/Hex" }
      to: { $ref: "#/$defs/Hex" }
      armies: { type: integer }
  Scout:
    type: object
    required: [type, from, to]
    properties:
      type: { const: scout }
      from: { $ref: "#/$defs/Hex" }
      to: { $ref: "#/$defs/Hex" }
  Order:
    oneOf: [{ $ref: "#/$defs/Deploy" }, { $ref: "#/$defs/Move" }, { $ref: "#/$defs/Scout" }]
  OrderList: { type: array, maxItems: 50000, items: { $ref: "#/$defs/Order" } }
  ListsBySeat:
    type: object
    propertyNames: { pattern: "^[1-9][0-9]?$" }
    additionalProperties: { $ref: "#/$defs/OrderList" }
  OrderProblem:
    type: object
    required: [seat, code, message, orders]
    properties:
      seat: { $ref: "#/$defs/Seat" }
      code:
        type: string
        enum:
          [bad_count, impassable, landing_defended, not_allowed, not_enough_armies,
           not_enough_reinforcements, not_yours, off_map, out_of_reach, over_capacity,
           teammate_hex, too_many_scouts]
      message: { type: string, description: For people. }
      orders: { type: array, items: { type: integer }, description: Indexes into the list. }

  AddedSupply:
    description: Supply that expansions have added to a hex, for whoever holds it.
    type: object
    required: [hex, amount]
    properties:
      hex: { $ref: "#/$defs/Hex" }
      amount: { type: integer, minimum: 1 }
  Standing:
    type: object
    required: [place, seat, hexes, supply, armies, out_on]
    properties:
      place: { type: integer, minimum: 1 }
      seat: { $ref: "#/$defs/Seat" }
      hexes: { type: integer }
      supply: { type: integer }
      armies: { type: integer }
      out_on: { type: [integer, "null"], description: The turn in which it went out. }
  Result:
    type: object
    required: [reason, winners, standings]
    properties:
      reason:
        type: string
        enum: [last_standing, conquest, turn_limit, stalemate, draw, abandoned, agreed, held, fallen]
      winners: { type: array, items: { $ref: "#/$defs/Seat" } }
      standings: { type: array, items: { $ref: "#/$defs/Standing" } }

  Scenario:
    description: What `hexmarch resolve` reads.
    type: object
    required: [map, position, seed]
    additionalProperties: true
    properties:
      map: { $ref: "#/$defs/MapFile" }
      rules: { $ref: "#/$defs/Ruleset" }
      position:
        type: object
        properties:
          holdings: { type: array, items: { $ref: "#/$defs/Holding" }, description: Needed unless it is a siege. }
          seats: { type: integer, minimum: 1, maximum: 6, description: "Only in a siege, and 1 unless set." }
          starved: { type: array, items: { $ref: "#/$defs/Hex" } }
          turn: { type: integer, minimum: 1 }
          added_supply: { type: array, items: { $ref: "#/$defs/AddedSupply" } }
      orders: { $ref: "#/$defs/ListsBySeat" }
      resignations: { type: array, items: { $ref: "#/$defs/Seat" } }
      seed: { $ref: "#/$defs/Digest" }
      secret_seed: { $ref: "#/$defs/Digest", description: Needed if the rules have secrets. }

  Record:
    description: What `hexmarch verify` reads. It holds resolved turns only.
    type: object
    required: [format, rules_version, rules, map, start, turns, result]
    properties:
      format: { enum: [1, 2], description: 2 if the game has an expansion. }
      start_secret_seed:
        $ref: "#/$defs/Digest"
        description: In a game with secrets, the second seed that made the draws before turn 1.
      setups:
        description: By seat, of those that chose one.
        type: object
        propertyNames: { pattern: "^[1-9][0-9]?$" }
        additionalProperties: { $ref: "#/$defs/Setup" }
      seats: { type: integer, description: "Only in a siege, whose start is empty." }
      rules_version: { type: integer }
      name: { type: string }
      players:
        type: array
        items:
          type: object
          required: [seat, name]
          properties: { seat: { $ref: "#/$defs/Seat" }, name: { type: string } }
      rules: { $ref: "#/$defs/Ruleset" }
      map: { $ref: "#/$defs/MapFile" }
      start: { type: array, items: { $ref: "#/$defs/Holding" } }
      turns:
        type: array
        items:
          type: object
          required: [turn, orders, resignations, seed, seed_hash, position_hash]
          properties:
            turn: { type: integer, minimum: 1 }
            orders: { $ref: "#/$defs/ListsBySeat" }
            resignations: { type: array, items: { $ref: "#/$defs/Seat" } }
            seed: { $ref: "#/$defs/Digest" }
            seed_hash: { $ref: "#/$defs/Digest", description: SHA-256 of the seed's 32 bytes. }
            secret_seed: { $ref: "#/$defs/Digest", description: In a game with secrets. }
            secret_seed_hash: { $ref: "#/$defs/Digest" }
            position_hash:
              $ref: "#/$defs/Digest"
              description: >-
                SHA-256 of the position reached, as three bytes for each hex by index: its owner,
                its armies, and 1 if it is starved, else 0. With expansions, their states follow.
      result: { oneOf: [{ $ref: "#/$defs/Result" }, { type: "null" }] }
