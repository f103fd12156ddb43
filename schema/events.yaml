$schema: https://json-schema.org/draft/2020-12/schema
title: The messages of GET /api/v1/events
description: >-
  Events are hints: they say what changed, and the facts come from routes. A client ignores types
  that it does not know, and catches up by watching again and fetching.
$defs:
  ClientMessage:
    type: object
    required: [type]
    properties:
      type:
        description: >-
          `watch` is answered at once by `turn`, and `ping` by `heartbeat`. `watch_lobby` brings the
          lobby's chat, and `watch_tournament` the changes to the tournament with that `id`.
        type: string
        enum: [watch, unwatch, watch_lobby, unwatch_lobby, watch_tournament, unwatch_tournament, ping]
      game: { type: string }
      tab: { type: string, maxLength: 40, description: "For `watch`: see `Hexmarch-Tab` on saves." }
      id: { type: string, description: "A tournament's; or for a `ping`, what its answer echoes." }
  ServerEvent:
    oneOf:
      - $ref: "#/$defs/TurnEvent"
      - $ref: "#/$defs/GameEvent"
      - $ref: "#/$defs/OrdersEvent"
      - $ref: "#/$defs/HeartbeatEvent"
      - $ref: "#/$defs/ErrorEvent"
      - $ref: "#/$defs/SiteEvent"
      - $ref: "talk.yaml#/$defs/MessageEvent"
      - $ref: "notices.yaml#/$defs/NoticeEvent"
      - $ref: "tournaments.yaml#/$defs/ClubEvent"
  TurnEvent:
    description: A turn is open; 0 before the start. Also reaches its players without watching.
    type: object
    required: [type, game, turn]
    properties: { type: { const: turn }, game: { type: string }, turn: { type: integer } }
  GameEvent:
    description: >-
      `started`, `paused`, `resumed`, `forced` (a turn was resolved by hand), `cancelled`,
      `finished`, `announcement` and `rolled_back` also reach the game's players without watching.
      `challenge`, `roll_call` and `stand_in` reach only the players whom they concern. `changed`
      means its seats, ready marks, votes or deadline. `notes` reaches a watching player when its own
      notes or its team's pins change, and `plans` when its own or a teammate's do. `truces` reaches
      whoever may know of an offer or an answer; breaches, and the computer's offers, come with a turn.
    type: object
    required: [type, game]
    properties:
      type:
        type: string
        enum:
          [started, paused, resumed, forced, cancelled, finished, announcement, rolled_back,
           challenge, roll_call, stand_in, changed, notes, plans, truces]
      game: { type: string }
  OrdersEvent:
    description: The watcher's own list was saved, perhaps on another device.
    type: object
    required: [type, game, turn, revision]
    properties:
      type: { const: orders }
      game: { type: string }
      turn: { type: integer }
      revision: { type: integer }
  HeartbeatEvent:
    description: Every 10 seconds.
    type: object
    required: [type, now, build]
    properties:
      type: { const: heartbeat }
      now: { type: string, format: date-time }
      id: { type: string, description: That of the `ping` which it answers. }
      build: { type: string, description: Changes when the client that the server holds does. }
  ErrorEvent:
    type: object
    required: [type, code, detail]
    properties:
      type: { const: error }
      code: { type: string }
      detail: { type: string }
  SiteEvent:
    description: The server's notice or its sign-up has changed.
    type: object
    required: [type]
    properties: { type: { const: site } }
