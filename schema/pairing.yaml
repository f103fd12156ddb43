$schema: https://json-schema.org/draft/2020-12/schema
title: Quick pairing
paths:
  /me/pairing:
    get:
      operationId: getPairing
      summary: One's request for a rival
      responses:
        "200":
          description: Null if there is none.
          content: { application/json: { schema: { $ref: "#/$defs/Pairing" } } }
        default: { $ref: "openapi.yaml#/components/responses/Problem" }
    put:
      operationId: askForRival
      summary: Ask for a rival
      description: >-
        It replaces a request for another preset. One for the same preset stays as it is, so delete
        it once it has a game. For `blitz`, a person is paired only while it has a socket open.
      requestBody:
        required: true
        content: { application/json: { schema: { $ref: "#/$defs/PairingWish" } } }
      responses:
        "200":
          description: It has a `game` once it is paired, and a `club` event says so.
          content: { application/json: { schema: { $ref: "#/$defs/Pairing" } } }
        default: { $ref: "openapi.yaml#/components/responses/Problem" }
    delete:
      operationId: stopAskingForRival
      summary: Stop waiting
      responses:
        "200":
          description: The request that it ended, which may have been paired meanwhile.
          content: { application/json: { schema: { $ref: "#/$defs/Pairing" } } }
        default: { $ref: "openapi.yaml#/components/responses/Problem" }
  /me/pairing/computer:
    post:
      operationId: takeComputerAsRival
      summary: Play the computer instead
      description: >-
        409 `not_waiting`.
      responses:
        "200":
          description: The request, with its game.
          content: { application/json: { schema: { $ref: "#/$defs/Pairing" } } }
        default: { $ref: "openapi.yaml#/components/responses/Problem" }
$defs:
  Preset: { type: string, enum: [blitz, classic, daily] }
  PairingWish:
    type: object
    required: [preset]
    properties:
      preset: { $ref: "#/$defs/Preset" }
      zone: { type: string, description: "The time zone of `classic`'s quiet hours; UTC unless set." }
  PairingRequest:
    type: object
    required: [preset, zone, since, computer_offered_at, expires_at, game]
    properties:
      preset: { $ref: "#/$defs/Preset" }
      zone: { type: string }
      since: { type: string, format: date-time }
      computer_offered_at: { type: string, format: date-time, description: When a page should offer it. }
      expires_at: { type: string, format: date-time }
      game: { type: [string, "null"] }
  Pairing:
    type: object
    required: [request]
    properties:
      request: { oneOf: [{ $ref: "#/$defs/PairingRequest" }, { type: "null" }] }
