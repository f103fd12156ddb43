$schema: https://json-schema.org/draft/2020-12/schema
title: Games and their seats
paths:
  /me/games:
    get:
      operationId: listMyGames
      summary: The caller's games that are not over
      responses:
        "200":
          description: Those that wait for the caller come first, the most urgent on top.
          content: { application/json: { schema: { $ref: "#/$defs/GameList" } } }
        default: { $ref: "openapi.yaml#/components/responses/Problem" }
  /games/{id}/present:
    parameters:
      - $ref: "openapi.yaml#/components/parameters/Id"
    post:
      operationId: answerRollCall
      summary: Answer the roll call
      description: >-
        409 `no_roll_call`.
      responses:
        "200": { $ref: "openapi.yaml#/components/responses/Game" }
        default: { $ref: "openapi.yaml#/components/responses/Problem" }
  /games/{id}/players/{seat}/claim:
    parameters:
      - $ref: "openapi.yaml#/components/parameters/Id"
      - $ref: "openapi.yaml#/components/parameters/Seat"
    post:
      operationId: claimSeat
      summary: Take a seat that has a stand-in, as a substitute
      description: >-
        409 `seat_taken`; 403 `one_party` if the caller's owner or bot account has had a seat.
      responses:
        "200": { $ref: "openapi.yaml#/components/responses/Game" }
        default: { $ref: "openapi.yaml#/components/responses/Problem" }
  /games/{id}/return:
    parameters:
      - $ref: "openapi.yaml#/components/parameters/Id"
    post:
      operationId: takeSeatBack
      summary: Take one's seat back from a stand-in
      description: >-
        Saving orders or voting does the same.
      responses:
        "200": { $ref: "openapi.yaml#/components/responses/Game" }
        default: { $ref: "openapi.yaml#/components/responses/Problem" }
  /games/{id}/setup:
    parameters:
      - $ref: "openapi.yaml#/components/parameters/Id"
    put:
      operationId: chooseSetup
      summary: Choose a deck before the start
      description: >-
        A game may start as its last seat is taken, so creating and joining also take a `setup`.
        409 `already_started`.
      requestBody:
        required: true
        content: { application/json: { schema: { $ref: "formats.yaml#/$defs/Setup" } } }
      responses:
        "200": { $ref: "openapi.yaml#/components/responses/Game" }
        default: { $ref: "openapi.yaml#/components/responses/Problem" }
  /games/{id}/on-miss:
    parameters:
      - $ref: "openapi.yaml#/components/parameters/Id"
    put:
      operationId: chooseOnMiss
      summary: Choose what a missed turn does in this game
      requestBody:
        required: true
        content: { application/json: { schema: { $ref: "#/$defs/OnMissChoice" } } }
      responses:
        "200": { $ref: "openapi.yaml#/components/responses/Game" }
        default: { $ref: "openapi.yaml#/components/responses/Problem" }
  /games/{id}/votes/pause:
    parameters:
      - $ref: "openapi.yaml#/components/parameters/Id"
    put:
      operationId: voteOnPause
      summary: Vote to pause
      description: >-
        The game pauses when all who are not absent agree, for the shortest time that any asked.
      requestBody:
        required: true
        content: { application/json: { schema: { $ref: "#/$defs/PauseVote" } } }
      responses:
        "200": { $ref: "openapi.yaml#/components/responses/Game" }
        default: { $ref: "openapi.yaml#/components/responses/Problem" }
  /games/{id}/votes/resume:
    parameters:
      - $ref: "openapi.yaml#/components/parameters/Id"
    put:
      operationId: voteOnResuming
      summary: Vote to end a voted pause early
      requestBody:
        required: true
        content: { application/json: { schema: { $ref: "#/$defs/Vote" } } }
      responses:
        "200": { $ref: "openapi.yaml#/components/responses/Game" }
        default: { $ref: "openapi.yaml#/components/responses/Problem" }
  /games/{id}/votes/end:
    parameters:
      - $ref: "openapi.yaml#/components/parameters/Id"
    put:
      operationId: voteOnEnding
      summary: Vote in secret to end on the standings
      requestBody:
        required: true
        content: { application/json: { schema: { $ref: "#/$defs/Vote" } } }
      responses:
        "200": { $ref: "openapi.yaml#/components/responses/Game" }
        default: { $ref: "openapi.yaml#/components/responses/Problem" }
  /rules:
    get:
      operationId: getClassicRules
      summary: The classic rules, with every member
      security: [{}, { bearer: [] }, { cookie: [] }]
      responses:
        "200":
          description: What a game has unless its creator says otherwise.
          content: { application/json: { schema: { $ref: "formats.yaml#/$defs/Ruleset" } } }
        default: { $ref: "openapi.yaml#/components/responses/Problem" }
  /games/{id}/rematch:
    parameters:
      - $ref: "openapi.yaml#/components/parameters/Id"
    post:
      operationId: createRematch
      summary: Challenge the same players on the same map
      description: >-
        Each account moves on by a seat, and under fog a generated world is dealt a new start.
        If there is a rematch already, that is the reply, and
        joining accepts it.
      responses:
        "201":
          description: The rematch.
          content: { application/json: { schema: { $ref: "#/$defs/Game" } } }
        default: { $ref: "openapi.yaml#/components/responses/Problem" }
  /games/{id}/announcements:
    parameters:
      - $ref: "openapi.yaml#/components/parameters/Id"
    get:
      operationId: listAnnouncements
      summary: What admins and restores have done to a game
      security: [{}, { bearer: [] }, { cookie: [] }]
      responses:
        "200":
          description: The oldest first.
          content: { application/json: { schema: { $ref: "#/$defs/Announcements" } } }
        default: { $ref: "openapi.yaml#/components/responses/Problem" }

$defs:
  Skill: { type: string, enum: [easy, normal, hard, master] }
  Character: { type: string, enum: [raider, builder, turtle, warlord] }
  Status: { type: string, enum: [open, running, paused, finished, cancelled] }
  WorldRequest:
    description: A world for the server to generate.
    type: object
    required: [width, height]
    properties:
      width: { type: integer, maximum: 500 }
      height: { type: integer, maximum: 500 }
      continents: { type: integer, minimum: 1, description: 1 unless set; many make islands. }
      empires:
        description: Separate blocks for each player. Unless set, 2 or 3 by the room.
        type: integer
        minimum: 1
        maximum: 3
      natives: { type: boolean, description: Natives guard the free towns and cities. }
      seed: { type: integer, minimum: 0 }
  Talk: { type: string, enum: [all, signals, none] }
  TimeOfDay: { type: string, pattern: "^[0-2][0-9]:[0-5][0-9]$" }
  Quiet:
    description: Hours, whole days or both in which the game's clock stands still.
    type: object
    required: [zone]
    properties:
      zone: { type: string, description: Such as Europe/Berlin. }
      from: { $ref: "#/$defs/TimeOfDay" }
      to: { $ref: "#/$defs/TimeOfDay" }
      days: { type: array, items: { type: string, enum: [mon, tue, wed, thu, fri, sat, sun] } }
  Daily:
    description: >-
      Each turn ends at this time of day: the one nearest to a full turn after it opened. The turn
      must be whole days. It can go with quiet days, but not with quiet hours.
    type: object
    required: [zone, at]
    properties: { zone: { type: string }, at: { $ref: "#/$defs/TimeOfDay" } }
  NewGame:
    type: object
    required: [name, seats, turn_seconds, map]
    properties:
      name: { type: string, maxLength: 60 }
      seats: { type: integer, minimum: 1, maximum: 50, description: "2 to 50, or in a siege 1 to 6." }
      turn_seconds:
        description: 5 or more. In a siege of one player and any computers, 0 means no deadline.
        type: integer
        minimum: 0
        maximum: 1209600
      map:
        anyOf:
          - $ref: "formats.yaml#/$defs/MapFile"
          - $ref: "#/$defs/WorldRequest"
          - $ref: "siege.yaml#/$defs/FieldRequest"
          - $ref: "library.yaml#/$defs/LibraryChoice"
      bots: { type: integer, minimum: 0, description: The computer takes this many last seats. }
      skill: { $ref: "#/$defs/Skill", description: The computer's; normal unless set. }
      setup: { $ref: "formats.yaml#/$defs/Setup", description: "For the creator's own seat." }
      rules: { $ref: "formats.yaml#/$defs/Ruleset" }
      players:
        description: An admin may seat anyone; others, themselves and their own bot accounts.
        type: array
        items:
          type: object
          required: [seat, name]
          properties: { seat: { $ref: "formats.yaml#/$defs/Seat" }, name: { type: string } }
      challenge:
        description: Names. Each is held a free seat, and accepts by joining or declines by leaving.
        type: array
        items: { type: string }
      private:
        description: The game is in no stranger's list, so its link is its key. A challenge's default.
        type: boolean
      anonymous: { type: boolean, description: "Seats are shuffled, and nameless until the end." }
      talk: { $ref: "#/$defs/Talk" }
      rated: { type: boolean, description: "Unless set: if it is public, with no computer seats." }
      min_reliability: { type: integer, minimum: 0, maximum: 100 }
      early: { type: boolean, description: "If false, a turn runs its time though all are ready." }
      quiet: { $ref: "#/$defs/Quiet" }
      daily: { $ref: "#/$defs/Daily" }
      starts_at:
        description: It starts then and no sooner, with the computer in the empty seats.
        type: string
        format: date-time
      roll_call:
        description: Before the start, each account has five minutes to answer or lose its seat.
        type: boolean
      suggest:
        description: If false, no player can have the computer draft a whole turn, but by its plans.
        type: boolean
      stakes: { $ref: "commanders.yaml#/$defs/StakeTerms" }
  Player:
    type: object
    required:
      [seat, name, user, kind, skill, character, online, away_until, invited, present, stand_in,
       substitute, ready, out, resigned, draw, pause_seconds, resume]
    properties:
      seat: { $ref: "formats.yaml#/$defs/Seat" }
      name: { type: string }
      user: { type: [string, "null"], description: "The account's id, unless it is secret." }
      tag: { type: string, description: Its clan's. Left out while seats are secret. }
      kind: { type: string, enum: [person, guest, bot, anonymous, computer] }
      skill: { oneOf: [{ $ref: "#/$defs/Skill" }, { type: "null" }] }
      character:
        description: What the computer likes to do in this seat.
        oneOf: [{ $ref: "#/$defs/Character" }, { type: "null" }]
      online: { type: boolean }
      away_until: { type: [string, "null"], format: date-time }
      invited: { type: boolean, description: "Challenged, and yet to accept." }
      present: { type: boolean, description: Has answered the roll call. }
      stand_in: { type: boolean, description: The computer plays for it; a substitute may claim it. }
      substitute: { type: boolean }
      ready: { type: boolean }
      out: { type: boolean }
      resigned: { type: boolean }
      draw: { type: boolean, description: The account has agreed to a draw in this turn. }
      pause_seconds: { type: [number, "null"], description: Its vote to pause. }
      resume: { type: boolean, description: Its vote to resume. }
      commander:
        $ref: "commanders.yaml#/$defs/Commander"
        description: As it was when it took the seat. Left out while seats are secret.
  Game:
    type: object
    required:
      [id, name, status, seats, turn_seconds, rules, turn, deadline, now, seed_hash, winners,
       result, players, creator, created_at, url, map, hexes_to_win, pause, my_seat, may_manage,
       mine, private, anonymous, talk, rated, min_reliability, early, quiet, daily, starts_at,
       roll_call, expires_at, roll_call_ends, early_at, quiet_until, cancel_cause, rollbacks,
       unrated_cause, suggest]
    properties:
      id: { type: string }
      name: { type: string }
      status: { $ref: "#/$defs/Status" }
      seats: { type: integer }
      turn_seconds: { type: integer, description: 0 if turns have no deadline. }
      rules: { $ref: "formats.yaml#/$defs/Ruleset" }
      turn:
        description: 0 while open. Once finished, the turn whose view is the final position.
        type: integer
      deadline: { type: [string, "null"], format: date-time, description: Null unless running. }
      now: { type: string, format: date-time }
      seed_hash: { type: [string, "null"], description: SHA-256 of the open turn's 32 seed bytes. }
      secret_seed_hash:
        type: string
        description: SHA-256 of the second seed. Only while a game with secrets is under way.
      winners: { type: array, items: { $ref: "formats.yaml#/$defs/Seat" } }
      result: { oneOf: [{ $ref: "formats.yaml#/$defs/Result" }, { type: "null" }] }
      players: { type: array, items: { $ref: "#/$defs/Player" }, description: The taken seats. }
      creator:
        type: object
        required: [id, name]
        properties:
          id: { type: [string, "null"], description: Null for the server and while an anonymous game hides it. }
          name: { type: string }
      created_at: { type: string, format: date-time }
      url: { type: string, description: "The game's page, /games/{id}, under the public URL." }
      map:
        type: object
        required: [width, height, seed, supplied]
        properties:
          width: { type: integer }
          height: { type: integer }
          seed: { type: [integer, "null"], description: Null for a map file and under fog. }
          supplied:
            description: The creator gave the seed or the holdings, and so knows every start.
            type: boolean
          library: { type: string, description: "Its id in the library, if it came from there." }
      hexes_to_win: { type: integer }
      pause:
        type: [object, "null"]
        required: [cause, seconds_left, until]
        properties:
          cause:
            description: "`deserted`: every account has a stand-in. The game ends if none is back."
            type: string
            enum: [request, fault, vote, deserted]
          seconds_left: { type: number }
          until: { type: [string, "null"], format: date-time }
      my_seat: { type: [integer, "null"], description: The caller's. }
      may_manage: { type: boolean, description: "Whether the caller may pause, resume and resolve." }
      mine:
        description: What only the caller knows of its seat.
        type: [object, "null"]
        required: [saved, on_miss, misses, end, rematch]
        properties:
          saved: { type: boolean, description: It has a list for the open turn. }
          on_miss: { oneOf: [{ $ref: "accounts.yaml#/$defs/OnMiss" }, { type: "null" }] }
          misses: { type: integer, description: In a row. }
          end: { type: boolean, description: Its secret vote to end on the standings. }
          rematch: { type: [string, "null"], description: The id of the rematch. }
          setup: { $ref: "formats.yaml#/$defs/Setup", description: Left out unless one was chosen. }
          commander: { type: string, description: "The id of the seat's, if it has one." }
          stake: { $ref: "commanders.yaml#/$defs/Stake" }
      private: { type: boolean }
      anonymous: { type: boolean }
      talk: { $ref: "#/$defs/Talk" }
      rated: { type: boolean }
      unrated_cause:
        description: >-
          Why a game that was to be rated is not. `one_party`: a person and their bot accounts have
          had two seats. `known_start`: under fog, the creator supplied the start and plays.
          `unplayed`: it ended before turn 3.
        type: [string, "null"]
        enum: [one_party, known_start, unplayed, null]
      min_reliability: { type: integer }
      early: { type: boolean }
      quiet: { oneOf: [{ $ref: "#/$defs/Quiet" }, { type: "null" }] }
      daily: { oneOf: [{ $ref: "#/$defs/Daily" }, { type: "null" }] }
      starts_at: { type: [string, "null"], format: date-time }
      roll_call: { type: boolean }
      suggest: { type: boolean }
      expires_at: { type: [string, "null"], format: date-time, description: Null unless open. }
      roll_call_ends: { type: [string, "null"], format: date-time }
      early_at:
        description: All are ready, but someone is absent, so the turn lasts until then.
        type: [string, "null"]
        format: date-time
      quiet_until:
        description: Set while the clock stands still. The deadline already allows for quiet times.
        type: [string, "null"]
        format: date-time
      cancel_cause: { type: [string, "null"], enum: [request, expired, declined, null] }
      score: { $ref: "siege.yaml#/$defs/SiegeScore" }
      stakes: { $ref: "commanders.yaml#/$defs/Stakes", description: Only in a game with stakes. }
      quest:
        description: Only in a quest's game.
        type: object
        required: [id, won]
        properties: { id: { type: string }, won: { type: boolean } }
      arranged:
        description: Only in a game that the server made.
        type: object
        required: [for]
        properties:
          for: { type: string, enum: [tournament, clan_match, pairing] }
          tournament: { type: string }
          round: { type: integer }
          clan: { type: string, description: The challenger. }
      from_record: { const: true, description: Only in a game that was opened from a record. }
      played_on_from:
        description: Only in a game that was played on from a turn of another.
        type: object
        required: [game, turn]
        properties: { game: { type: string }, turn: { type: integer } }
      rollbacks: { type: integer, description: "When it changes, forget all that was fetched." }
  GameList:
    type: object
    required: [games, next]
    properties:
      games: { type: array, items: { $ref: "#/$defs/Game" } }
      next: { type: [string, "null"], description: The `cursor` of the next page. }
  Joining:
    type: object
    properties:
      setup: { $ref: "formats.yaml#/$defs/Setup" }
      stake: { $ref: "commanders.yaml#/$defs/StakeChoice" }
  Joined:
    type: object
    required: [seat]
    properties: { seat: { $ref: "formats.yaml#/$defs/Seat" } }
  Vote:
    type: object
    required: [agree]
    properties: { agree: { type: boolean } }
  PauseVote:
    type: object
    required: [agree]
    properties:
      agree: { type: boolean }
      seconds: { type: integer, minimum: 5, maximum: 1209600, description: A day unless set. }
  OnMissChoice:
    description: Null goes by the account's choice.
    type: object
    properties:
      on_miss: { oneOf: [{ $ref: "accounts.yaml#/$defs/OnMiss" }, { type: "null" }] }
  Announcement:
    type: object
    required: [at, turn, text]
    properties:
      at: { type: string, format: date-time }
      turn: { type: integer }
      text: { type: string }
  Announcements:
    type: object
    required: [announcements]
    properties:
      announcements: { type: array, items: { $ref: "#/$defs/Announcement" } }
  Lane:
    type: object
    required: [from, to]
    properties:
      from: { $ref: "formats.yaml#/$defs/Hex" }
      to: { $ref: "formats.yaml#/$defs/Hex" }
  GameMap:
    type: object
    required: [layout, terrain, lanes]
    properties:
      layout: { $ref: "formats.yaml#/$defs/Layout" }
      terrain: { $ref: "formats.yaml#/$defs/Terrain" }
      lanes: { type: array, items: { $ref: "#/$defs/Lane" }, description: Both ways. }
      roads: { $ref: "formats.yaml#/$defs/Roads" }
  Pin:
    type: object
    required: [hex, label]
    properties:
      hex: { $ref: "formats.yaml#/$defs/Hex" }
      label: { type: string, maxLength: 60 }
  NotesChange:
    type: object
    required: [text, pins]
    properties:
      text: { type: string, maxLength: 10000 }
      pins: { type: array, maxItems: 100, items: { $ref: "#/$defs/Pin" } }
  Notes:
    type: object
    required: [text, pins, team_pins, revision, seen_turn]
    properties:
      text: { type: string }
      pins: { type: array, items: { $ref: "#/$defs/Pin" } }
      team_pins:
        type: array
        items:
          type: object
          required: [seat, hex, label]
          properties:
            seat: { $ref: "formats.yaml#/$defs/Seat" }
            hex: { $ref: "formats.yaml#/$defs/Hex" }
            label: { type: string }
      revision: { type: integer }
      seen_turn: { type: integer, description: The last turn whose start the player saw; 0 at first. }
  Seen:
    type: object
    required: [turn]
    properties: { turn: { type: integer, minimum: 1 } }
