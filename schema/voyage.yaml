$schema: https://json-schema.org/draft/2020-12/schema
title: The voyage's numbers and events
paths:
  /voyage:
    get:
      operationId: getVoyage
      summary: The ship's numbers, and every event with its words
      security: [{}, { bearer: [] }, { cookie: [] }]
      parameters:
        - name: version
          in: query
          description: A game's `rules.voyage.version`. The newest unless set.
          schema: { type: integer, minimum: 1 }
      responses:
        "200":
          description: A version's content never changes.
          content: { application/json: { schema: { $ref: "#/$defs/VoyageBook" } } }
        default: { $ref: "openapi.yaml#/components/responses/Problem" }
$defs:
  VoyageBook:
    type: object
    required: [content, words]
    properties:
      content: { $ref: "formats.yaml#/$defs/VoyageContent" }
      words:
        description: >-
          By place: `EVENT.title`, `EVENT.signal`, `EVENT.outcome`, `EVENT.SCENE`,
          `EVENT.SCENE.advice.OFFICER`, `EVENT.SCENE.CHOICE`, that with `.outcome` or `.failure`, and
          `factions.FACTION`.
        type: object
        additionalProperties: { type: string }
