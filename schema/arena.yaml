$schema: https://json-schema.org/draft/2020-12/schema
title: The lines between hexmarch simulate and a program
$defs:
  ArenaMessage:
    description: One line to the program. It answers each `turn`, and nothing else.
    oneOf:
      - $ref: "#/$defs/ArenaStart"
      - $ref: "#/$defs/ArenaTurn"
      - $ref: "#/$defs/ArenaEnd"
  ArenaStart:
    type: object
    required: [type, seat, seats, turn_milliseconds, rules, map]
    properties:
      type: { const: start }
      seat: { $ref: "formats.yaml#/$defs/Seat" }
      seats: { type: integer }
      turn_milliseconds: { type: integer }
      rules: { $ref: "formats.yaml#/$defs/Ruleset" }
      map: { $ref: "games.yaml#/$defs/GameMap" }
  ArenaTurn:
    type: object
    required: [type, turn, view, survey]
    properties:
      type: { const: turn }
      turn: { type: integer }
      view: { $ref: "turns.yaml#/$defs/View" }
      survey: { $ref: "turns.yaml#/$defs/Survey" }
  ArenaEnd:
    type: object
    required: [type, result]
    properties:
      type: { const: end }
      result: { $ref: "formats.yaml#/$defs/Result" }
  ArenaReply:
    type: object
    required: [turn, orders]
    properties:
      turn: { type: integer }
      orders: { $ref: "formats.yaml#/$defs/OrderList" }
