$schema: https://json-schema.org/draft/2020-12/schema
title: A finished game's story, and playing on from it
paths:
  /games/{id}/story:
    parameters: [{ $ref: "openapi.yaml#/components/parameters/Id" }]
    get:
      operationId: getStory
      summary: How a finished game went
      description: 409 `not_finished`.
      security: [{}, { bearer: [] }, { cookie: [] }]
      responses:
        "200":
          description: The same for all.
          content: { application/json: { schema: { $ref: "#/$defs/Story" } } }
        default: { $ref: "openapi.yaml#/components/responses/Problem" }
  /games/{id}/play-on:
    parameters: [{ $ref: "openapi.yaml#/components/parameters/Id" }]
    post:
      operationId: playOn
      summary: Play a finished game on from one of its turns, against the computer
      description: >-
        The new game is private and counts for nothing. It shares the earlier turns, and opens that one
        with fresh dice. 409 `not_finished`, `out_of_game` or `too_long_to_copy`.
      parameters: [{ $ref: "openapi.yaml#/components/parameters/IdempotencyKey" }]
      requestBody:
        required: true
        content: { application/json: { schema: { $ref: "#/$defs/PlayOn" } } }
      responses:
        "201":
          description: The new game, which has started.
          content: { application/json: { schema: { $ref: "games.yaml#/$defs/Game" } } }
        default: { $ref: "openapi.yaml#/components/responses/Problem" }

  /replays:
    post:
      operationId: openRecord
      summary: Open a record as a replay
      description: >-
        The server replays and checks it. 422 `false_record`, `empty_record` or `record_too_long`.
      parameters: [{ $ref: "openapi.yaml#/components/parameters/IdempotencyKey" }]
      requestBody:
        required: true
        content: { application/json: { schema: { $ref: "formats.yaml#/$defs/Record" } } }
      responses:
        "201":
          description: A private game that is over. Only the caller's latest five are kept.
          content: { application/json: { schema: { $ref: "games.yaml#/$defs/Game" } } }
        default: { $ref: "openapi.yaml#/components/responses/Problem" }
$defs:
  PlayOn:
    type: object
    required: [turn]
    properties:
      turn: { type: integer, minimum: 1, description: Any that was resolved. }
      seat: { $ref: "formats.yaml#/$defs/Seat", description: "The caller's own, unless set." }
      skill: { $ref: "games.yaml#/$defs/Skill", description: "The old game's, unless set." }
  Moment:
    description: >-
      `lead`: the seat took the lead for good. `conquest`: it took `amount` hexes from the other in
      one turn. `upset`: it won a battle for a town or city that it would lose `amount` times in 100.
      `out`: it lost its last hexes to the other, or resigned. `starved`: a calamity cost it `amount`
      armies. `unguarded`: the other took towns and cities with `amount` supply from it, unopposed.
      `long_odds`: it lost `amount` armies in an attack that had less than one chance in three.
      `toll_unpaid`: the toll took all `amount` armies that it sent.
    type: object
    required: [kind, turn, seat, other, hex, amount]
    properties:
      kind: { type: string, enum: [lead, conquest, upset, out, starved, unguarded, long_odds, toll_unpaid] }
      turn: { type: integer }
      seat: { $ref: "formats.yaml#/$defs/Seat" }
      other: { type: integer, description: "A seat, or 0." }
      hex: { oneOf: [{ $ref: "formats.yaml#/$defs/Hex" }, { type: "null" }] }
      amount: { type: integer }
  Luck:
    description: A seat's battles against their exact odds, but for large ones of three or more sides.
    type: object
    required: [seat, battles, won, expected, variance]
    properties:
      seat: { $ref: "formats.yaml#/$defs/Seat" }
      battles: { type: integer }
      won: { type: integer }
      expected: { type: number, description: The sum of its chances. }
      variance: { type: number, description: Of the number won. }
  Story:
    type: object
    required: [frames, turning_points, luck, mistakes]
    properties:
      frames:
        description: The start, the end, and up to 120 turns between; fewer on a large map.
        type: array
        items:
          type: object
          required: [turn, owners]
          properties:
            turn: { type: integer, description: "The turn that left the map so, or 0." }
            owners:
              description: By index, as pairs of an owner and how many hexes in a row have it.
              type: array
              items: { type: integer }
      turning_points: { type: array, items: { $ref: "#/$defs/Moment" } }
      luck: { type: array, items: { $ref: "#/$defs/Luck" } }
      mistakes:
        description: Each seat's costliest, if it made any.
        type: array
        items: { $ref: "#/$defs/Moment" }
