$schema: https://json-schema.org/draft/2020-12/schema
title: The siege's numbers and best scores
paths:
  /siege:
    get:
      operationId: getSiege
      summary: The creeps, towers, spells and waves
      security: [{}, { bearer: [] }, { cookie: [] }]
      parameters:
        - name: version
          in: query
          description: A game's `rules.siege.version`. The newest unless set.
          schema: { type: integer, minimum: 1 }
      responses:
        "200":
          description: A version's content never changes.
          content: { application/json: { schema: { $ref: "formats.yaml#/$defs/SiegeContent" } } }
        default: { $ref: "openapi.yaml#/components/responses/Problem" }
  /siege/scores:
    get:
      operationId: getSiegeScores
      summary: The best scores of the endless siege
      security: [{}, { bearer: [] }, { cookie: [] }]
      parameters:
        - name: difficulty
          in: query
          description: "`gentle` unless set."
          schema: { type: string, enum: [gentle, easy, normal, hard] }
        - { name: seats, in: query, description: 1 unless set., schema: { type: integer, minimum: 1, maximum: 6 } }
      responses:
        "200":
          description: The best of each set of players, highest and then earliest first. At most 50.
          content: { application/json: { schema: { $ref: "#/$defs/BestScores" } } }
        default: { $ref: "openapi.yaml#/components/responses/Problem" }
$defs:
  FieldRequest:
    description: A siege's map for the server to generate. Its size follows from the seats.
    type: object
    properties:
      seed: { type: integer, minimum: 0 }
  SiegeScore:
    description: Only in an endless siege.
    type: object
    required: [waves, counts]
    properties:
      waves: { type: integer, description: Survived so far. }
      counts: { type: boolean, description: For the table of best scores. }
  BestScores:
    type: object
    required: [scores]
    properties:
      scores:
        type: array
        items:
          type: object
          required: [waves, played_at, game, players]
          properties:
            waves: { type: integer }
            played_at: { type: string, format: date-time, description: When the game was created. }
            game: { type: [string, "null"], description: Null if it is private. }
            players: { type: array, items: { $ref: "accounts.yaml#/$defs/User" } }
