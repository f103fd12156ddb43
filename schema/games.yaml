$schema: https://json-schema.org/draft/2020-12/schema
title: Games and their seats
$defs:
  Skill: { type: string, enum: [easy, normal, hard] }
  Status: { type: string, enum: [open, running, paused, finished, cancelled] }
  WorldRequest:
    description: A world for the server to generate.
    type: object
    required: [width, height]
    properties:
      width: { type: integer, maximum: 500 }
      height: { type: integer, maximum: 500 }
      continents: { type: integer, minimum: 1, description: Up to 3 unless set; many make islands. }
      natives: { type: boolean, description: Natives guard the free towns and cities. }
      seed: { type: integer, minimum: 0 }
  NewGame:
    type: object
    required: [name, seats, turn_seconds, map]
    properties:
      name: { type: string, maxLength: 60 }
      seats: { type: integer, minimum: 2, maximum: 50 }
      turn_seconds: { type: integer, minimum: 5, maximum: 1209600 }
      map: { oneOf: [{ $ref: "formats.yaml#/$defs/MapFile" }, { $ref: "#/$defs/WorldRequest" }] }
      bots: { type: integer, minimum: 0, description: The computer takes this many last seats. }
      skill: { $ref: "#/$defs/Skill", description: The computer's; normal unless set. }
      rules: { $ref: "formats.yaml#/$defs/Ruleset" }
      players:
        description: An admin may seat anyone; others, themselves and their own bot accounts.
        type: array
        items:
          type: object
          required: [seat, name]
          properties: { seat: { $ref: "formats.yaml#/$defs/Seat" }, name: { type: string } }
  Player:
    type: object
    required: [seat, name, user, kind, skill, ready, out, resigned, draw]
    properties:
      seat: { $ref: "formats.yaml#/$defs/Seat" }
      name: { type: string }
      user: { type: [string, "null"], description: The account's id. }
      kind: { type: string, enum: [person, guest, bot, computer] }
      skill: { oneOf: [{ $ref: "#/$defs/Skill" }, { type: "null" }] }
      ready: { type: boolean }
      out: { type: boolean }
      resigned: { type: boolean }
      draw: { type: boolean, description: The account has agreed to a draw in this turn. }
  Game:
    type: object
    required:
      [id, name, status, seats, turn_seconds, rules, turn, deadline, now, seed_hash, winners,
       result, players, creator, created_at, url, map, hexes_to_win, pause, my_seat, may_manage]
    properties:
      id: { type: string }
      name: { type: string }
      status: { $ref: "#/$defs/Status" }
      seats: { type: integer }
      turn_seconds: { type: integer }
      rules: { $ref: "formats.yaml#/$defs/Ruleset" }
      turn:
        description: 0 while open. Once finished, the turn whose view is the final position.
        type: integer
      deadline: { type: [string, "null"], format: date-time, description: Null unless running. }
      now: { type: string, format: date-time }
      seed_hash: { type: [string, "null"], description: SHA-256 of the open turn's 32 seed bytes. }
      winners: { type: array, items: { $ref: "formats.yaml#/$defs/Seat" } }
      result: { oneOf: [{ $ref: "formats.yaml#/$defs/Result" }, { type: "null" }] }
      players: { type: array, items: { $ref: "#/$defs/Player" }, description: The taken seats. }
      creator:
        type: object
        required: [id, name]
        properties: { id: { type: string }, name: { type: string } }
      created_at: { type: string, format: date-time }
      url: { type: string, description: "The game's page, /games/{id}, under the public URL." }
      map:
        type: object
        required: [width, height, seed]
        properties:
          width: { type: integer }
          height: { type: integer }
          seed: { type: [integer, "null"], description: Null for a map file and under fog. }
      hexes_to_win: { type: integer }
      pause:
        type: [object, "null"]
        required: [cause, seconds_left]
        properties:
          cause: { type: string, enum: [request, fault] }
          seconds_left: { type: number }
      my_seat: { type: [integer, "null"], description: The caller's. }
      may_manage: { type: boolean, description: "Whether the caller may pause, resume and resolve." }
  GameList:
    type: object
    required: [games, next]
    properties:
      games: { type: array, items: { $ref: "#/$defs/Game" }, description: The newest first. }
      next: { type: [string, "null"], description: The `cursor` of the next page. }
  Joined:
    type: object
    required: [seat]
    properties: { seat: { $ref: "formats.yaml#/$defs/Seat" } }
  DrawVote:
    type: object
    required: [agree]
    properties: { agree: { type: boolean } }
  Lane:
    type: object
    required: [from, to]
    properties:
      from: { $ref: "formats.yaml#/$defs/Hex" }
      to: { $ref: "formats.yaml#/$defs/Hex" }
  GameMap:
    type: object
    required: [layout, terrain, lanes]
    properties:
      layout: { $ref: "formats.yaml#/$defs/Layout" }
      terrain: { $ref: "formats.yaml#/$defs/Terrain" }
      lanes: { type: array, items: { $ref: "#/$defs/Lane" }, description: Both ways. }
  Pin:
    type: object
    required: [hex, label]
    properties:
      hex: { $ref: "formats.yaml#/$defs/Hex" }
      label: { type: string, maxLength: 60 }
  NotesChange:
    type: object
    required: [text, pins]
    properties:
      text: { type: string, maxLength: 10000 }
      pins: { type: array, maxItems: 100, items: { $ref: "#/$defs/Pin" } }
  Notes:
    type: object
    required: [text, pins, team_pins, revision, seen_turn]
    properties:
      text: { type: string }
      pins: { type: array, items: { $ref: "#/$defs/Pin" } }
      team_pins:
        type: array
        items:
          type: object
          required: [seat, hex, label]
          properties:
            seat: { $ref: "formats.yaml#/$defs/Seat" }
            hex: { $ref: "formats.yaml#/$defs/Hex" }
            label: { type: string }
      revision: { type: integer }
      seen_turn: { type: integer, description: The last turn whose start the player saw; 0 at first. }
  Seen:
    type: object
    required: [turn]
    properties: { turn: { type: integer, minimum: 1 } }
