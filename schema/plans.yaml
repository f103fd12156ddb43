$schema: https://json-schema.org/draft/2020-12/schema
title: Plans, which stand from turn to turn
paths:
  /games/{id}/plans:
    parameters: [{ $ref: "openapi.yaml#/components/parameters/Id" }]
    get:
      operationId: getPlans
      summary: The caller's plans, and its teammates'
      responses:
        "200":
          description: The revision is also the ETag.
          content: { application/json: { schema: { $ref: "#/$defs/TeamPlans" } } }
        default: { $ref: "openapi.yaml#/components/responses/Problem" }
    put:
      operationId: savePlans
      summary: Replace the caller's plans
      description: >-
        No order is given: ask `suggest` for the goal `plans`, and save that list.
        409 `not_started`, `game_over` or `out_of_game`; 412 `stale_revision`.
      parameters: [{ $ref: "openapi.yaml#/components/parameters/IfMatch" }]
      requestBody:
        required: true
        content: { application/json: { schema: { $ref: "#/$defs/PlansChange" } } }
      responses:
        "200":
          description: Saved.
          content: { application/json: { schema: { $ref: "#/$defs/TeamPlans" } } }
        default: { $ref: "openapi.yaml#/components/responses/Problem" }

$defs:
  Push:
    description: An attack along an arrow. Once it has reached its place, it spreads from there.
    type: object
    required: [from, to]
    properties:
      from: { $ref: "formats.yaml#/$defs/Hex" }
      to: { $ref: "formats.yaml#/$defs/Hex" }
      rival:
        description: If set, it is at all of this seat's land, and at `to` while fog hides that.
        oneOf: [{ $ref: "formats.yaml#/$defs/Seat" }, { type: "null" }]
  Pushes: { type: array, maxItems: 12, items: { $ref: "#/$defs/Push" } }
  HeldHexes:
    description: These are guarded first, and taken if they are not the seat's.
    type: array
    maxItems: 5000
    items: { $ref: "formats.yaml#/$defs/Hex" }
  Boldness: { type: string, enum: [careful, steady, bold] }
  PlansChange:
    type: object
    properties:
      pushes: { $ref: "#/$defs/Pushes" }
      hold: { $ref: "#/$defs/HeldHexes" }
      boldness: { $ref: "#/$defs/Boldness", description: Steady unless set. }
  Plans:
    type: object
    required: [pushes, hold, boldness]
    properties:
      pushes: { $ref: "#/$defs/Pushes" }
      hold: { $ref: "#/$defs/HeldHexes" }
      boldness: { $ref: "#/$defs/Boldness" }
  TeamPlans:
    type: object
    required: [pushes, hold, boldness, revision, team]
    properties:
      pushes: { $ref: "#/$defs/Pushes" }
      hold: { $ref: "#/$defs/HeldHexes" }
      boldness: { $ref: "#/$defs/Boldness" }
      revision: { type: integer }
      team:
        description: Of the teammates who have any.
        type: array
        items:
          type: object
          required: [seat, pushes, hold, boldness]
          properties:
            seat: { $ref: "formats.yaml#/$defs/Seat" }
            pushes: { $ref: "#/$defs/Pushes" }
            hold: { $ref: "#/$defs/HeldHexes" }
            boldness: { $ref: "#/$defs/Boldness" }
