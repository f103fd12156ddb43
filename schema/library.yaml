$schema: https://json-schema.org/draft/2020-12/schema
title: The map library
paths:
  /library:
    get:
      operationId: searchLibrary
      summary: Find published maps
      security: [{}, { bearer: [] }, { cookie: [] }]
      parameters:
        - { name: name, in: query, description: "A part of it.", schema: { type: string } }
        - { name: author, in: query, description: "An id, or `me`.", schema: { type: string } }
        - { name: seats, in: query, schema: { type: integer } }
        - { name: min_hexes, in: query, description: "Width times height.", schema: { type: integer } }
        - { name: max_hexes, in: query, schema: { type: integer } }
        - { name: even, in: query, schema: { type: boolean } }
        - { name: order, in: query, schema: { type: string, enum: [plays, newest] } }
        - { name: cursor, in: query, schema: { type: string } }
        - { name: limit, in: query, schema: { type: integer, minimum: 1, maximum: 100 } }
      responses:
        "200":
          description: One page.
          content: { application/json: { schema: { $ref: "#/$defs/LibraryPage" } } }
        default: { $ref: "openapi.yaml#/components/responses/Problem" }
    post:
      operationId: publishMap
      summary: Publish one of one's own maps
      description: >-
        403 `people_only` or `silenced`. 409 `too_many_maps`. 422 `unplayable_map` if it has no
        start, or land that nobody can reach.
      parameters: [{ $ref: "openapi.yaml#/components/parameters/IdempotencyKey" }]
      requestBody:
        required: true
        content: { application/json: { schema: { $ref: "#/$defs/MapToPublish" } } }
      responses:
        "201":
          description: A copy, which later edits do not change.
          content: { application/json: { schema: { $ref: "#/$defs/LibraryMap" } } }
        default: { $ref: "openapi.yaml#/components/responses/Problem" }
  /library/{id}:
    parameters: [{ $ref: "openapi.yaml#/components/parameters/Id" }]
    get:
      operationId: getLibraryMap
      summary: A published map
      security: [{}, { bearer: [] }, { cookie: [] }]
      responses:
        "200":
          description: With its terrain and its start.
          content: { application/json: { schema: { $ref: "#/$defs/LibraryMap" } } }
        default: { $ref: "openapi.yaml#/components/responses/Problem" }
    delete:
      operationId: withdrawMap
      summary: Take a map out of the library
      description: >-
        For its author, or an admin.
      responses:
        "204": { description: Games and copies of it stay. }
        default: { $ref: "openapi.yaml#/components/responses/Problem" }
  /library/{id}/copy:
    parameters: [{ $ref: "openapi.yaml#/components/parameters/Id" }]
    post:
      operationId: copyLibraryMap
      summary: Copy a map to one's own
      description: >-
        409 `too_many_maps`.
      parameters: [{ $ref: "openapi.yaml#/components/parameters/IdempotencyKey" }]
      responses:
        "201":
          description: It credits the original for good.
          content: { application/json: { schema: { $ref: "maps.yaml#/$defs/OwnMap" } } }
        default: { $ref: "openapi.yaml#/components/responses/Problem" }
$defs:
  MapAuthor:
    description: Null for a map that comes with Hexmarch.
    oneOf: [{ $ref: "accounts.yaml#/$defs/User" }, { type: "null" }]
  MapCredits:
    description: The maps that it was copied from. Of a long line, the nearest five and the original.
    type: array
    items:
      type: object
      required: [id, name, author]
      properties:
        id: { type: [string, "null"], description: Null once it has left the library. }
        name: { type: [string, "null"], description: "Null if it was taken down, or its author is gone." }
        author: { $ref: "#/$defs/MapAuthor" }
  MapToPublish:
    type: object
    required: [map]
    properties:
      map: { type: string, description: "The id of one of one's own maps." }
      about: { type: string, maxLength: 1000 }
  LibraryMap:
    type: object
    required:
      [id, name, about, author, width, height, seats, spread_percent, even, plays, published_at, credits]
    properties:
      id: { type: string }
      name: { type: string }
      about: { type: string }
      author: { $ref: "#/$defs/MapAuthor" }
      width: { type: integer }
      height: { type: integer }
      seats: { type: integer, description: How many its own start is for. }
      spread_percent: { type: integer, description: As in `Fairness`. }
      even: { type: boolean, description: Its start is as fair as a generated one. }
      plays: { type: integer, description: "Finished games of five turns or more, with an account in them." }
      published_at: { type: string, format: date-time }
      credits: { $ref: "#/$defs/MapCredits" }
      map: { $ref: "formats.yaml#/$defs/MapFile", description: Only when one map is read. }
  LibraryPage:
    type: object
    required: [maps, next]
    properties:
      maps: { type: array, items: { $ref: "#/$defs/LibraryMap" } }
      next: { type: [string, "null"] }
  LibraryChoice:
    description: A map of the library. For another number of seats than its own, a start is dealt.
    type: object
    required: [library]
    properties:
      library: { type: string }
      deal: { type: boolean, description: Deal a start in any case. }
      seed: { type: integer, minimum: 0, description: Of the start that is dealt. }
