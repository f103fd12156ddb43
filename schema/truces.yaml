$schema: https://json-schema.org/draft/2020-12/schema
title: Truces, which bind nobody
paths:
  /games/{id}/truces:
    parameters: [{ $ref: "openapi.yaml#/components/parameters/Id" }]
    get:
      operationId: listTruces
      summary: The truces that the caller may know of
      description: >-
        An offer is known only to the two seats and their teams, and is forgotten after a few turns.
        Under fog a truce is too, until the end.
      security: [{}, { bearer: [] }, { cookie: [] }]
      responses:
        "200":
          description: At most 500, of which those that end last come first.
          content: { application/json: { schema: { $ref: "#/$defs/TruceList" } } }
        default: { $ref: "openapi.yaml#/components/responses/Problem" }
    post:
      operationId: offerTruce
      summary: Offer a rival a truce
      description: >-
        The offer stands until the end of the next turn, and the computer answers it at once. A repeat
        gets the same reply. 403 `no_talk`; 409 `truce_exists` or `too_many_offers`.
      requestBody:
        required: true
        content: { application/json: { schema: { $ref: "#/$defs/TruceOffer" } } }
      responses:
        "201":
          description: The offer, or what became of it.
          content: { application/json: { schema: { $ref: "#/$defs/Truce" } } }
        default: { $ref: "openapi.yaml#/components/responses/Problem" }
  /games/{id}/truces/{truce}:
    parameters:
      - $ref: "openapi.yaml#/components/parameters/Id"
      - { name: truce, in: path, required: true, schema: { type: string } }
    put:
      operationId: answerTruce
      summary: Agree to an offer, or decline it
      description: A truce holds at once, for the orders of the open turn too. 409 `offer_closed`.
      requestBody:
        required: true
        content: { application/json: { schema: { $ref: "#/$defs/TruceAnswer" } } }
      responses:
        "200":
          description: Answered.
          content: { application/json: { schema: { $ref: "#/$defs/Truce" } } }
        default: { $ref: "openapi.yaml#/components/responses/Problem" }
    delete:
      operationId: withdrawTruce
      summary: Take back an offer that is still open
      responses:
        "200":
          description: Withdrawn.
          content: { application/json: { schema: { $ref: "#/$defs/Truce" } } }
        default: { $ref: "openapi.yaml#/components/responses/Problem" }

$defs:
  TruceOffer:
    type: object
    required: [seat, turns]
    properties:
      seat: { $ref: "formats.yaml#/$defs/Seat" }
      turns: { type: integer, minimum: 2, maximum: 20, description: With the one in which it is agreed. }
  TruceAnswer:
    type: object
    required: [agree]
    properties: { agree: { type: boolean } }
  Truce:
    type: object
    required: [id, from, to, turns, status, first_turn, last_turn, broken_in, breaches]
    properties:
      id: { type: string }
      from: { $ref: "formats.yaml#/$defs/Seat", description: It made the offer. }
      to: { $ref: "formats.yaml#/$defs/Seat" }
      turns: { type: integer }
      status: { type: string, enum: [offered, declined, withdrawn, lapsed, in_force, kept, broken] }
      first_turn: { type: [integer, "null"], description: Null unless it was agreed. }
      last_turn: { type: integer, description: "Of the truce as agreed, or else of the offer." }
      broken_in: { type: [integer, "null"] }
      breaches:
        description: Each seat that broke it, with the first hex that it attacked.
        type: array
        items: { $ref: "#/$defs/SeatAndHex" }
  SeatAndHex:
    type: object
    required: [seat, hex]
    properties:
      seat: { $ref: "formats.yaml#/$defs/Seat" }
      hex: { $ref: "formats.yaml#/$defs/Hex" }
  TruceList:
    type: object
    required: [truces]
    properties: { truces: { type: array, items: { $ref: "#/$defs/Truce" } } }
