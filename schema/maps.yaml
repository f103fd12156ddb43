$schema: https://json-schema.org/draft/2020-12/schema
title: Making, importing and keeping maps
paths:
  /maps/generate:
    post:
      operationId: generateMap
      summary: Generate a fair world
      description: >-
        A game made with the same players, size and seed gets this very world. A size too small is
        refused with the smallest that would do. Like all work on maps, this answers 429 `busy`
        while too many others wait.
      security: [{}, { bearer: [] }, { cookie: [] }]
      requestBody:
        required: true
        content: { application/json: { schema: { $ref: "#/$defs/WorldToGenerate" } } }
      responses:
        "200":
          description: The world. Nothing is saved.
          content: { application/json: { schema: { $ref: "#/$defs/GeneratedWorld" } } }
        default: { $ref: "openapi.yaml#/components/responses/Problem" }
  /maps/inspect:
    post:
      operationId: inspectMap
      summary: Find a map's lanes, fairness and unreachable land, and perhaps deal a start
      security: [{}, { bearer: [] }, { cookie: [] }]
      requestBody:
        required: true
        content: { application/json: { schema: { $ref: "#/$defs/MapToInspect" } } }
      responses:
        "200":
          description: By the classic rules.
          content: { application/json: { schema: { $ref: "#/$defs/Inspection" } } }
        default: { $ref: "openapi.yaml#/components/responses/Problem" }
  /maps/import:
    post:
      operationId: importMap
      summary: Read a Tiled, Worldographer, Wesnoth or typed map
      description: >-
        While `map` is null, send the file again with a meaning for each kind of tile that has none.
        422 `unreadable_map`.
      security: [{}, { bearer: [] }, { cookie: [] }]
      requestBody:
        required: true
        content: { application/json: { schema: { $ref: "#/$defs/MapUpload" } } }
      responses:
        "200":
          description: What the file holds. Nothing is saved.
          content: { application/json: { schema: { $ref: "#/$defs/MapImport" } } }
        default: { $ref: "openapi.yaml#/components/responses/Problem" }
  /maps/export:
    post:
      operationId: exportMap
      summary: Write a map for Tiled
      security: [{}, { bearer: [] }, { cookie: [] }]
      requestBody:
        required: true
        content: { application/json: { schema: { $ref: "#/$defs/MapToExport" } } }
      responses:
        "200":
          description: It imports back the same.
          content: { application/json: { schema: { $ref: "#/$defs/MapExport" } } }
        default: { $ref: "openapi.yaml#/components/responses/Problem" }
  /me/maps:
    get:
      operationId: listMyMaps
      summary: List one's maps
      responses:
        "200":
          description: The last saved first.
          content: { application/json: { schema: { $ref: "#/$defs/OwnMapList" } } }
        default: { $ref: "openapi.yaml#/components/responses/Problem" }
    post:
      operationId: createMap
      summary: Keep a map, of at most 50
      description: 409 `too_many_maps`.
      parameters: [{ $ref: "openapi.yaml#/components/parameters/IdempotencyKey" }]
      requestBody:
        required: true
        content: { application/json: { schema: { $ref: "#/$defs/MapToKeep" } } }
      responses:
        "201":
          description: Saved.
          content: { application/json: { schema: { $ref: "#/$defs/OwnMap" } } }
        default: { $ref: "openapi.yaml#/components/responses/Problem" }
  /me/maps/{id}:
    parameters: [{ $ref: "openapi.yaml#/components/parameters/Id" }]
    get:
      operationId: getMyMap
      summary: Read one of them
      description: 404 `no_such_map`, also for another's.
      responses:
        "200":
          description: With `map`. The revision is also the ETag.
          content: { application/json: { schema: { $ref: "#/$defs/OwnMap" } } }
        default: { $ref: "openapi.yaml#/components/responses/Problem" }
    put:
      operationId: replaceMap
      summary: Replace it
      description: 412 `stale_revision`. Games already made on it do not change.
      parameters: [{ $ref: "openapi.yaml#/components/parameters/IfMatch" }]
      requestBody:
        required: true
        content: { application/json: { schema: { $ref: "#/$defs/MapToKeep" } } }
      responses:
        "200":
          description: Saved.
          content: { application/json: { schema: { $ref: "#/$defs/OwnMap" } } }
        default: { $ref: "openapi.yaml#/components/responses/Problem" }
    delete:
      operationId: deleteMap
      summary: Delete it
      responses:
        "204": { description: Gone. Safe to repeat. }
        default: { $ref: "openapi.yaml#/components/responses/Problem" }

$defs:
  WorldToGenerate:
    type: object
    required: [players, width, height]
    properties:
      players: { type: integer, minimum: 2, maximum: 50 }
      width: { type: integer, maximum: 500 }
      height: { type: integer, maximum: 500 }
      continents: { type: integer, minimum: 1, description: 1 unless set; many make islands. }
      empires:
        description: Separate blocks for each player. Unless set, 2 or 3 by the room.
        type: integer
        minimum: 1
        maximum: 3
      natives: { type: boolean, description: Natives guard the free towns and cities. }
      seed: { type: integer, minimum: 0, description: Random unless set. }
  Fairness:
    type: object
    required: [shares, spread_percent, even]
    properties:
      shares:
        type: array
        items:
          type: object
          required: [seat, supply, armies, free_supply]
          properties:
            seat: { $ref: "formats.yaml#/$defs/Seat" }
            supply: { type: integer }
            armies: { type: integer }
            free_supply: { type: number, description: What is nearer to this seat than to any rival. }
      spread_percent:
        description: The largest gap between a seat's free supply and the mean.
        type: integer
      even: { type: boolean, description: The start is as fair as a generated one must be. }
  GeneratedWorld:
    type: object
    required: [map, seed, fairness]
    properties:
      map: { $ref: "formats.yaml#/$defs/MapFile" }
      seed: { type: integer }
      fairness: { $ref: "#/$defs/Fairness" }
  MapToInspect:
    type: object
    required: [map]
    properties:
      map: { $ref: "formats.yaml#/$defs/MapFile" }
      deal:
        description: Deals a start in place of the map's own. Natives stay on the hexes not dealt.
        type: object
        required: [players]
        properties:
          players: { type: integer, minimum: 2, maximum: 50 }
          seed: { type: integer, minimum: 0, maximum: 2147483647, description: Random unless set. }
  HexIndexes: { type: array, items: { type: integer }, description: Each is row * width + column. }
  Inspection:
    type: object
    required: [lanes, unreachable, holdings, fairness, warnings]
    properties:
      lanes:
        description: The two ends of each sea lane, once.
        type: array
        items: { $ref: "#/$defs/HexIndexes" }
      unreachable:
        $ref: "#/$defs/HexIndexes"
        description: Land to which no march or lane leads from the largest part.
      holdings:
        description: The start that was judged.
        type: array
        items: { $ref: "formats.yaml#/$defs/Holding" }
      fairness: { $ref: "#/$defs/Fairness" }
      warnings: { type: array, items: { type: string } }
      road_faults:
        description: Only if the map has roads. The first fault of each that is broken.
        type: array
        items:
          type: object
          required: [hex, message]
          properties: { hex: { $ref: "formats.yaml#/$defs/Hex" }, message: { type: string } }
  TileMeaning:
    description: "`clear` shows the layer beneath."
    type: string
    enum: [sea, land, mountain, town, city, clear]
  MapUpload:
    type: object
    required: [file]
    properties:
      file: { type: string, description: "The file's bytes, which may be gzipped, in Base64." }
      tilesets:
        description: Tiled tilesets, matched to the map's by name.
        type: array
        maxItems: 100
        items:
          type: object
          required: [name, file]
          properties: { name: { type: string, maxLength: 255 }, file: { type: string } }
      layers:
        description: The keys or names of the layers to use. All count unless it is set.
        type: array
        maxItems: 100
        items: { type: string, maxLength: 255 }
      tiles:
        description: What kinds of tile become, by key or label. This overrides the file.
        type: object
        additionalProperties: { $ref: "#/$defs/TileMeaning" }
      unknown: { $ref: "#/$defs/TileMeaning", description: For every kind that is left. }
      layout: { $ref: "formats.yaml#/$defs/Layout", description: Only for plain rows. }
      no_start: { type: boolean, description: Leaves out the file's start. }
  MapImport:
    type: object
    required:
      [format, layout, width, height, layers, kinds, shown, missing_tilesets, warnings, map,
       unreachable]
    properties:
      format: { type: string, enum: [hexmarch, rows, tiled, worldographer, wesnoth] }
      layout: { $ref: "formats.yaml#/$defs/Layout" }
      width: { type: integer }
      height: { type: integer }
      layers:
        description: From the bottom up.
        type: array
        items:
          type: object
          required: [key, label, count, picked]
          properties:
            key: { type: string }
            label: { type: string }
            count: { type: integer, description: The hexes painted in it. }
            picked: { type: boolean }
      kinds:
        description: The first is `empty`, a hex with no tile.
        type: array
        items:
          type: object
          required: [key, label, count, meaning]
          properties:
            key: { type: string }
            label: { type: string }
            count: { type: integer, description: "The hexes on which it is not covered, perhaps 0." }
            meaning: { oneOf: [{ $ref: "#/$defs/TileMeaning" }, { type: "null" }] }
      shown:
        description: By hex index, the place in `kinds` of the topmost tile that is not clear.
        type: array
        items: { type: integer }
      missing_tilesets: { type: array, items: { type: string } }
      warnings: { type: array, items: { type: string } }
      map: { oneOf: [{ $ref: "formats.yaml#/$defs/MapFile" }, { type: "null" }] }
      unreachable: { $ref: "#/$defs/HexIndexes" }
  MapToExport:
    type: object
    required: [map]
    properties: { map: { $ref: "formats.yaml#/$defs/MapFile" } }
  MapExport:
    type: object
    required: [tmx]
    properties: { tmx: { type: string, description: "A TMX file, with its tileset inside it." } }
  MapToKeep:
    type: object
    required: [name, map]
    properties:
      name: { type: string, maxLength: 60 }
      map: { $ref: "formats.yaml#/$defs/MapFile" }
  OwnMap:
    type: object
    required: [id, name, width, height, seats, revision, updated_at, credits]
    properties:
      id: { type: string }
      name: { type: string }
      width: { type: integer }
      height: { type: integer }
      seats:
        description: The players that its start is for. Null unless it has seats 1 to 2 or more.
        type: [integer, "null"]
      revision: { type: integer }
      updated_at: { type: string, format: date-time }
      credits: { $ref: "library.yaml#/$defs/MapCredits" }
      map: { $ref: "formats.yaml#/$defs/MapFile", description: Only when one map is read. }
  OwnMapList:
    type: object
    required: [maps]
    properties: { maps: { type: array, items: { $ref: "#/$defs/OwnMap" } } }
