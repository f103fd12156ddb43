$schema: https://json-schema.org/draft/2020-12/schema
title: Tournaments
paths:
  /tournaments:
    get:
      operationId: listTournaments
      summary: List tournaments
      security: [{}, { bearer: [] }, { cookie: [] }]
      parameters:
        - { name: status, in: query, schema: { $ref: "#/$defs/TournamentStatus" } }
        - { name: mine, in: query, description: "Organised or entered by the caller.", schema: { type: boolean } }
        - { name: clan, in: query, description: "Entered by this clan.", schema: { type: string } }
        - { name: cursor, in: query, schema: { type: string } }
        - { name: limit, in: query, schema: { type: integer, minimum: 1, maximum: 100 } }
      responses:
        "200":
          description: One page, the newest first.
          content: { application/json: { schema: { $ref: "#/$defs/TournamentList" } } }
        default: { $ref: "openapi.yaml#/components/responses/Problem" }
    post:
      operationId: organiseTournament
      summary: Organise a tournament
      description: >-
        403 `silenced`. 409 `too_many_tournaments`.
      parameters: [{ $ref: "openapi.yaml#/components/parameters/IdempotencyKey" }]
      requestBody:
        required: true
        content: { application/json: { schema: { $ref: "#/$defs/NewTournament" } } }
      responses:
        "201":
          description: Open for signing up.
          content: { application/json: { schema: { $ref: "#/$defs/Tournament" } } }
        default: { $ref: "openapi.yaml#/components/responses/Problem" }
  /tournaments/{id}:
    parameters: [{ $ref: "openapi.yaml#/components/parameters/Id" }]
    get:
      operationId: getTournament
      summary: A tournament, its standings and its tables
      security: [{}, { bearer: [] }, { cookie: [] }]
      parameters:
        - { name: round, in: query, description: "The last that was paired, unless set.", schema: { type: integer, minimum: 1 } }
      responses:
        "200":
          description: A `club` event tells its watchers of each change.
          content: { application/json: { schema: { $ref: "#/$defs/TournamentPage" } } }
        default: { $ref: "openapi.yaml#/components/responses/Problem" }
  /tournaments/{id}/standings:
    parameters: [{ $ref: "openapi.yaml#/components/parameters/Id" }]
    get:
      operationId: exportStandings
      summary: The standings as CSV
      security: [{}, { bearer: [] }, { cookie: [] }]
      responses:
        "200":
          description: UTF-8 with a byte order mark. An apostrophe goes before whatever could begin a formula.
          content: { text/csv: { schema: { type: string } } }
        default: { $ref: "openapi.yaml#/components/responses/Problem" }
  /tournaments/{id}/start:
    parameters: [{ $ref: "openapi.yaml#/components/parameters/Id" }]
    post:
      operationId: startTournament
      summary: Start before the set time
      description: >-
        For the organiser or an admin. 409 `not_checked_in` unless all have checked in.
      responses:
        "200":
          description: Running.
          content: { application/json: { schema: { $ref: "#/$defs/Tournament" } } }
        default: { $ref: "openapi.yaml#/components/responses/Problem" }
  /tournaments/{id}/cancel:
    parameters: [{ $ref: "openapi.yaml#/components/parameters/Id" }]
    post:
      operationId: cancelTournament
      summary: Cancel a tournament and its games
      description: >-
        For the organiser until the start, and for an admin.
      responses:
        "200":
          description: Cancelled.
          content: { application/json: { schema: { $ref: "#/$defs/Tournament" } } }
        default: { $ref: "openapi.yaml#/components/responses/Problem" }
  /tournaments/{id}/entry:
    parameters: [{ $ref: "openapi.yaml#/components/parameters/Id" }]
    get:
      operationId: getEntry
      summary: One's own entry
      responses:
        "200":
          description: Null if there is none.
          content: { application/json: { schema: { $ref: "#/$defs/OwnEntry" } } }
        default: { $ref: "openapi.yaml#/components/responses/Problem" }
    put:
      operationId: enterTournament
      summary: Sign up, check in, or choose a set-up
      description: >-
        Once check-in is open, this checks in. 403 `not_welcome`, `one_party` or `clan_not_entered`.
        409 `tournament_full`, `already_started`, `tournament_over` or `too_many_tournaments`.
      requestBody:
        content: { application/json: { schema: { $ref: "#/$defs/EntryChoice" } } }
      responses:
        "200":
          description: The entry.
          content: { application/json: { schema: { $ref: "#/$defs/OwnEntry" } } }
        default: { $ref: "openapi.yaml#/components/responses/Problem" }
  /tournaments/{id}/entries/{user}:
    parameters:
      - { $ref: "openapi.yaml#/components/parameters/Id" }
      - { name: user, in: path, required: true, schema: { type: string } }
    delete:
      operationId: withdrawFromTournament
      summary: Withdraw an entry
      description: >-
        For the entrant, for the organiser until the start, and for an admin. A game under way goes
        on.
      responses:
        "204": { description: It is paired no more. }
        default: { $ref: "openapi.yaml#/components/responses/Problem" }
  /tournaments/{id}/clans/{clan}:
    parameters:
      - { $ref: "openapi.yaml#/components/parameters/Id" }
      - { name: clan, in: path, required: true, schema: { type: string } }
    put:
      operationId: enterClan
      summary: Enter a clan
      description: >-
        For a leader of the clan. 409 `not_for_clans`.
      responses:
        "204": { description: Its members may sign up. }
        default: { $ref: "openapi.yaml#/components/responses/Problem" }
    delete:
      operationId: withdrawClan
      summary: Take a clan out
      description: >-
        For a leader of the clan, for the organiser until the start, and for an admin. Before the
        start its members' entries go with it; after that they play on for nobody.
      responses:
        "204": { description: It is no longer listed. }
        default: { $ref: "openapi.yaml#/components/responses/Problem" }
$defs:
  TournamentFormat: { type: string, enum: [swiss, knockout, round_robin] }
  TournamentStatus: { type: string, enum: [open, running, finished, cancelled] }
  GameSettings:
    description: >-
      What the server's games are to be like. The members mean what they do in a new game. The
      rules must be of war, with no teams, and the map takes no seed.
    type: object
    required: [turn_seconds, map]
    properties:
      turn_seconds: { type: integer, minimum: 5, maximum: 1209600 }
      map: { $ref: "games.yaml#/$defs/WorldRequest" }
      rules: { $ref: "formats.yaml#/$defs/Ruleset" }
      talk: { $ref: "games.yaml#/$defs/Talk" }
      rated: { type: boolean }
      early: { type: boolean }
      quiet: { $ref: "games.yaml#/$defs/Quiet" }
      daily: { $ref: "games.yaml#/$defs/Daily" }
      suggest: { type: boolean }
  NewTournament:
    type: object
    required: [name, format, starts_at, game]
    properties:
      name: { type: string, maxLength: 48 }
      about: { type: string, maxLength: 1000 }
      private: { type: boolean, description: "It is in no stranger's list, and nor are its games." }
      format: { $ref: "#/$defs/TournamentFormat" }
      table_size: { type: integer, minimum: 2, maximum: 6, description: 2 unless set. }
      most_players:
        description: 64 unless set. A round robin takes at most 32.
        type: integer
        minimum: 2
        maximum: 1000
      rounds:
        description: For a Swiss. Unless set, enough to leave one unbeaten, and at least 3.
        type: integer
        minimum: 1
        maximum: 20
      clan_best:
        description: Makes it a tournament of clans, each of which scores its best so many players.
        type: integer
        minimum: 1
        maximum: 20
      starts_at: { type: string, format: date-time, description: Within 60 days. }
      check_in_seconds:
        description: Before the start. Unless set, a day; or 15 minutes, with turns under 10 minutes.
        type: integer
        minimum: 60
        maximum: 604800
      break_seconds: { type: integer, minimum: 0, maximum: 604800, description: "Between rounds; 60 unless set." }
      game: { $ref: "#/$defs/GameSettings", description: "The turn limit is 30 unless set, and at most 200." }
  Tournament:
    type: object
    required:
      [id, name, about, organiser, private, format, table_size, most_players, players, clan_best,
       game, status, check_in_at, starts_at, break_seconds, rounds, round, next_round_at, winner]
    properties:
      id: { type: string }
      name: { type: string }
      about: { type: string }
      organiser: { $ref: "accounts.yaml#/$defs/User" }
      private: { type: boolean }
      format: { $ref: "#/$defs/TournamentFormat" }
      table_size: { type: integer }
      most_players: { type: integer }
      players: { type: integer, description: "Signed up; from the start, those who started." }
      clan_best: { type: [integer, "null"] }
      game: { $ref: "#/$defs/GameSettings" }
      status: { $ref: "#/$defs/TournamentStatus" }
      check_in_at: { type: string, format: date-time }
      starts_at: { type: string, format: date-time }
      break_seconds: { type: integer }
      rounds:
        description: Null until it is known. A round robin at larger tables goes on until all have met.
        type: [integer, "null"]
      round: { type: integer, description: The last that was paired; 0 before the first. }
      next_round_at: { type: [string, "null"], format: date-time, description: Set during a break. }
      winner: { oneOf: [{ $ref: "accounts.yaml#/$defs/User" }, { type: "null" }] }
  TournamentList:
    type: object
    required: [tournaments, next]
    properties:
      tournaments: { type: array, items: { $ref: "#/$defs/Tournament" } }
      next: { type: [string, "null"] }
  EntryState:
    description: "`absent` had not checked in by the start. Only `checked_in` is paired."
    type: string
    enum: [signed_up, checked_in, absent, withdrawn, no_show]
  EntryChoice:
    type: object
    properties:
      setup: { $ref: "formats.yaml#/$defs/Setup", description: For each game from now on. }
  Entry:
    type: object
    required: [state, seed, clan, setup]
    properties:
      state: { $ref: "#/$defs/EntryState" }
      seed: { type: [integer, "null"] }
      clan: { type: [string, "null"] }
      setup: { $ref: "formats.yaml#/$defs/Setup" }
  OwnEntry:
    type: object
    required: [entry]
    properties:
      entry: { oneOf: [{ $ref: "#/$defs/Entry" }, { type: "null" }] }
  TournamentStanding:
    type: object
    required: [place, seed, user, state, clan, points, tie_break, games, wins, byes, knocked_out]
    properties:
      place: { type: [integer, "null"], description: This and the seed are null unless it started. }
      seed: { type: [integer, "null"], description: "From 1, by rating." }
      user: { $ref: "accounts.yaml#/$defs/User" }
      state: { $ref: "#/$defs/EntryState" }
      clan: { type: [string, "null"], description: The clan that it scores for. }
      points: { type: number }
      tie_break:
        description: In a Swiss, its rivals' mean points. In a round robin, its score against those level with it.
        type: number
      games: { type: integer }
      wins: { type: integer }
      byes: { type: integer }
      knocked_out: { type: boolean }
  TournamentTable:
    type: object
    required: [number, game, done, seats]
    properties:
      number: { type: integer }
      game: { type: [string, "null"], description: "Null for a bye, and until it is made." }
      done: { type: boolean }
      leads_to: { type: integer, description: "In a knockout, its winner's table in the next round." }
      seats:
        description: In the order of the game's seats. A bye has one.
        type: array
        items:
          type: object
          required: [seed, place, points, no_show, advances]
          properties:
            seed: { type: integer }
            place: { type: [integer, "null"] }
            points: { type: [number, "null"] }
            no_show: { type: boolean }
            advances: { type: boolean }
  TournamentPage:
    type: object
    required: [tournament, standings, clans, rounds, my_game]
    properties:
      tournament: { $ref: "#/$defs/Tournament" }
      standings: { type: array, items: { $ref: "#/$defs/TournamentStanding" } }
      clans:
        description: The best first.
        type: array
        items:
          type: object
          required: [clan, points, players]
          properties:
            clan: { $ref: "clans.yaml#/$defs/Clan" }
            points: { type: number }
            players: { type: integer }
      rounds:
        description: The one that was asked for. A knockout has them all, with empty tables to come.
        type: array
        items:
          type: object
          required: [round, tables]
          properties:
            round: { type: integer }
            tables: { type: array, items: { $ref: "#/$defs/TournamentTable" } }
      my_game: { type: [string, "null"], description: The caller's game that is under way. }
  ClubEvent:
    description: >-
      `tournament` reaches those who watch it, `clan` its members, and `pairing` whoever may have been
      paired.
    type: object
    required: [type, what]
    properties:
      type: { const: club }
      what: { type: string, enum: [tournament, clan, pairing] }
      id: { type: string }
  ClubExport:
    type: object
    required: [membership, applications, matches, organised, entries, pairing, published]
    properties:
      membership:
        type: [object, "null"]
        required: [clan, leader, joined_at]
        properties:
          clan: { type: string }
          leader: { type: boolean }
          joined_at: { type: string, format: date-time }
      applications:
        type: array
        items:
          type: object
          required: [clan, asked_at, removed]
          properties:
            clan: { type: string }
            asked_at: { type: [string, "null"], format: date-time }
            removed: { type: boolean }
      matches: { type: array, items: { $ref: "clans.yaml#/$defs/ClanMatch" } }
      organised: { type: array, items: { $ref: "#/$defs/Tournament" } }
      entries:
        type: array
        items:
          type: object
          required: [tournament, name, entry]
          properties: { tournament: { type: string }, name: { type: string }, entry: { $ref: "#/$defs/Entry" } }
      pairing: { oneOf: [{ $ref: "pairing.yaml#/$defs/PairingRequest" }, { type: "null" }] }
      published: { type: array, items: { $ref: "library.yaml#/$defs/LibraryMap" } }
