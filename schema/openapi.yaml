openapi: 3.1.0
info:
  title: Hexmarch
  version: "1"
  description: >-
    JSON both ways. An unknown member in a request is an error; a reply may gain members. Ids are
    opaque, and times are RFC 3339 in UTC. 503 means "perhaps not saved", so send the request again.
    Every reply has a Hexmarch-Build header, which changes when the browser client does.
  license: { name: MIT, identifier: MIT }
servers: [{ url: /api/v1 }]
security: [{ bearer: [] }, { cookie: [] }]

paths:
  /users:
    post:
      operationId: signUp
      summary: Make an account
      description: >-
        409 `name_taken`.
      security: [{}, { bearer: [] }, { cookie: [] }]
      parameters: [{ $ref: "#/components/parameters/IdempotencyKey" }]
      requestBody:
        required: true
        content: { application/json: { schema: { $ref: "accounts.yaml#/$defs/NewUser" } } }
      responses:
        "201":
          description: Made. Unless it is a bot, the cookie is set.
          content: { application/json: { schema: { $ref: "accounts.yaml#/$defs/SignedIn" } } }
        default: { $ref: "#/components/responses/Problem" }
  /login:
    post:
      operationId: signIn
      summary: Sign in
      description: >-
        401 `wrong_credentials`. A sign-in lasts until 90 days after its last use.
      security: [{}, { bearer: [] }, { cookie: [] }]
      requestBody:
        required: true
        content: { application/json: { schema: { $ref: "accounts.yaml#/$defs/Credentials" } } }
      responses:
        "200":
          description: The cookie is set.
          content: { application/json: { schema: { $ref: "accounts.yaml#/$defs/SignedIn" } } }
        default: { $ref: "#/components/responses/Problem" }
  /logout:
    post:
      operationId: signOut
      summary: End this sign-in
      security: [{}, { bearer: [] }, { cookie: [] }]
      responses:
        "204": { description: Signed out. }
        default: { $ref: "#/components/responses/Problem" }
  /me:
    get:
      operationId: getMe
      summary: Who is signed in
      responses:
        "200":
          description: The caller.
          content: { application/json: { schema: { $ref: "accounts.yaml#/$defs/Me" } } }
        default: { $ref: "#/components/responses/Problem" }
    patch:
      operationId: changeGuest
      summary: Rename a guest, or give it a password
      requestBody:
        required: true
        content: { application/json: { schema: { $ref: "accounts.yaml#/$defs/GuestChange" } } }
      responses:
        "200":
          description: The caller, with all its games.
          content: { application/json: { schema: { $ref: "accounts.yaml#/$defs/Me" } } }
        default: { $ref: "#/components/responses/Problem" }
    delete:
      operationId: deleteAccount
      summary: Delete the account, and its bot accounts
      description: >-
        Its seats get stand-ins, and stay in others' games under a name that is nobody's.
      requestBody:
        required: true
        content: { application/json: { schema: { $ref: "accounts.yaml#/$defs/Farewell" } } }
      responses:
        "204": { description: Gone. }
        default: { $ref: "#/components/responses/Problem" }
  /me/bots:
    get:
      operationId: listBots
      summary: List one's bot accounts
      responses:
        "200":
          description: By name.
          content: { application/json: { schema: { $ref: "accounts.yaml#/$defs/BotList" } } }
        default: { $ref: "#/components/responses/Problem" }
  /me/bots/{id}/token:
    parameters: [{ $ref: "#/components/parameters/Id" }]
    post:
      operationId: replaceBotToken
      summary: Replace a bot account's token
      responses:
        "200":
          description: The old token no longer works.
          content: { application/json: { schema: { $ref: "accounts.yaml#/$defs/SignedIn" } } }
        default: { $ref: "#/components/responses/Problem" }
  /me/settings:
    get:
      operationId: getSettings
      summary: Read one's settings
      responses:
        "200":
          description: All of them.
          content: { application/json: { schema: { $ref: "accounts.yaml#/$defs/Settings" } } }
        default: { $ref: "#/components/responses/Problem" }
    patch:
      operationId: changeSettings
      summary: Change some settings
      requestBody:
        required: true
        content: { application/json: { schema: { $ref: "accounts.yaml#/$defs/Settings" } } }
      responses:
        "200":
          description: All of them.
          content: { application/json: { schema: { $ref: "accounts.yaml#/$defs/Settings" } } }
        default: { $ref: "#/components/responses/Problem" }
  /me/programs:
    get:
      operationId: listPrograms
      summary: List one's console programs
      responses:
        "200":
          description: By name.
          content: { application/json: { schema: { $ref: "accounts.yaml#/$defs/ProgramList" } } }
        default: { $ref: "#/components/responses/Problem" }
  /me/programs/{name}:
    parameters: [{ $ref: "#/components/parameters/Name" }]
    put:
      operationId: saveProgram
      summary: Save a program, of at most 50
      requestBody:
        required: true
        content: { application/json: { schema: { $ref: "accounts.yaml#/$defs/ProgramSource" } } }
      responses:
        "200":
          description: Saved.
          content: { application/json: { schema: { $ref: "accounts.yaml#/$defs/Program" } } }
        default: { $ref: "#/components/responses/Problem" }
    delete:
      operationId: deleteProgram
      summary: Delete a program
      responses:
        "204": { description: Gone. }
        default: { $ref: "#/components/responses/Problem" }
  /games:
    post:
      operationId: createGame
      summary: Create a game
      parameters: [{ $ref: "#/components/parameters/IdempotencyKey" }]
      requestBody:
        required: true
        content: { application/json: { schema: { $ref: "games.yaml#/$defs/NewGame" } } }
      responses:
        "201":
          description: Created. Unless set otherwise, it starts as soon as it is full.
          content: { application/json: { schema: { $ref: "games.yaml#/$defs/Game" } } }
        default: { $ref: "#/components/responses/Problem" }
    get:
      operationId: listGames
      summary: List games
      security: [{}, { bearer: [] }, { cookie: [] }]
      parameters:
        - { name: status, in: query, schema: { type: string }, description: One or more with commas. }
        - { name: player, in: query, schema: { type: string }, description: "An id, a name or `me`." }
        - { name: creator, in: query, schema: { type: string }, description: "An id, a name or `me`." }
        - { name: name, in: query, schema: { type: string }, description: A part of it. }
        - { name: min_turn_seconds, in: query, schema: { type: integer } }
        - { name: max_turn_seconds, in: query, schema: { type: integer } }
        - { name: rated, in: query, schema: { type: boolean } }
        - { name: fog, in: query, schema: { type: boolean } }
        - { name: private, in: query, schema: { type: boolean } }
        - { name: vacant, in: query, schema: { type: boolean }, description: A substitute is wanted. }
        - { name: cursor, in: query, schema: { type: string } }
        - { name: limit, in: query, schema: { type: integer, minimum: 1, maximum: 100 } }
      responses:
        "200":
          description: "One page, the newest first."
          content: { application/json: { schema: { $ref: "games.yaml#/$defs/GameList" } } }
        default: { $ref: "#/components/responses/Problem" }
  /games/{id}:
    parameters: [{ $ref: "#/components/parameters/Id" }]
    get:
      operationId: getGame
      summary: Read a game
      security: [{}, { bearer: [] }, { cookie: [] }]
      responses:
        "200": { $ref: "#/components/responses/Game" }
        default: { $ref: "#/components/responses/Problem" }
  /games/{id}/players:
    parameters: [{ $ref: "#/components/parameters/Id" }]
    post:
      operationId: joinGame
      summary: Join, or accept a challenge
      description: >-
        409 `game_full`; 403 `not_welcome` or `not_reliable`.
      requestBody:
        content: { application/json: { schema: { $ref: "games.yaml#/$defs/Joining" } } }
      responses:
        "201":
          description: Seated.
          content: { application/json: { schema: { $ref: "games.yaml#/$defs/Joined" } } }
        "200":
          description: Already seated.
          content: { application/json: { schema: { $ref: "games.yaml#/$defs/Joined" } } }
        default: { $ref: "#/components/responses/Problem" }
  /games/{id}/players/{seat}:
    parameters: [{ $ref: "#/components/parameters/Id" }, { $ref: "#/components/parameters/Seat" }]
    delete:
      operationId: emptySeat
      summary: Leave before the start, decline a challenge, or as creator remove a player
      description: >-
        409 `already_started`.
      responses:
        "200": { $ref: "#/components/responses/Game" }
        default: { $ref: "#/components/responses/Problem" }
    put:
      operationId: replacePlayer
      summary: Give a seat to another account, or to the computer
      description: >-
        For an admin, in a game under way.
      requestBody:
        required: true
        content: { application/json: { schema: { $ref: "admin.yaml#/$defs/Successor" } } }
      responses:
        "200": { $ref: "#/components/responses/Game" }
        default: { $ref: "#/components/responses/Problem" }
  /games/{id}/start:
    parameters: [{ $ref: "#/components/parameters/Id" }]
    post:
      operationId: startGame
      summary: Start now, with the computer in the empty seats
      description: >-
        For the creator or an admin. Safe to repeat.
      responses:
        "200": { $ref: "#/components/responses/Game" }
        default: { $ref: "#/components/responses/Problem" }
  /games/{id}/cancel:
    parameters: [{ $ref: "#/components/parameters/Id" }]
    post:
      operationId: cancelGame
      summary: Cancel a game
      description: >-
        For the creator while the game is open, and for whoever may pause it.
      responses:
        "200": { $ref: "#/components/responses/Game" }
        default: { $ref: "#/components/responses/Problem" }
  /games/{id}/pause:
    parameters: [{ $ref: "#/components/parameters/Id" }]
    post:
      operationId: pauseGame
      summary: Pause, keeping the time left
      description: >-
        For an admin, or the creator of a game that seats no one else's account. Safe to repeat.
        Orders can still be saved.
      responses:
        "200": { $ref: "#/components/responses/Game" }
        default: { $ref: "#/components/responses/Problem" }
  /games/{id}/resume:
    parameters: [{ $ref: "#/components/parameters/Id" }]
    post:
      operationId: resumeGame
      summary: Resume
      responses:
        "200": { $ref: "#/components/responses/Game" }
        default: { $ref: "#/components/responses/Problem" }
  /games/{id}/resign:
    parameters: [{ $ref: "#/components/parameters/Id" }]
    post:
      operationId: resign
      summary: Resign, for good
      responses:
        "200": { $ref: "#/components/responses/Game" }
        default: { $ref: "#/components/responses/Problem" }
  /games/{id}/draw:
    parameters: [{ $ref: "#/components/parameters/Id" }]
    put:
      operationId: voteOnDraw
      summary: Agree to a draw in this turn, or take that back
      requestBody:
        required: true
        content: { application/json: { schema: { $ref: "games.yaml#/$defs/Vote" } } }
      responses:
        "200": { $ref: "#/components/responses/Game" }
        default: { $ref: "#/components/responses/Problem" }
  /games/{id}/map:
    parameters: [{ $ref: "#/components/parameters/Id" }]
    get:
      operationId: getGameMap
      summary: The terrain and its sea lanes
      security: [{}, { bearer: [] }, { cookie: [] }]
      responses:
        "200":
          description: It never changes.
          content: { application/json: { schema: { $ref: "games.yaml#/$defs/GameMap" } } }
        default: { $ref: "#/components/responses/Problem" }
  /games/{id}/odds:
    parameters: [{ $ref: "#/components/parameters/Id" }]
    get:
      operationId: getOdds
      summary: The odds of every two-sided battle under the game's rules
      security: [{}, { bearer: [] }, { cookie: [] }]
      responses:
        "200":
          description: To four decimals.
          content: { application/json: { schema: { $ref: "turns.yaml#/$defs/OddsTable" } } }
        default: { $ref: "#/components/responses/Problem" }
  /games/{id}/history:
    parameters: [{ $ref: "#/components/parameters/Id" }]
    get:
      operationId: getHistory
      summary: Land, supply and armies, turn by turn
      security: [{}, { bearer: [] }, { cookie: [] }]
      responses:
        "200":
          description: The totals.
          content: { application/json: { schema: { $ref: "turns.yaml#/$defs/History" } } }
        default: { $ref: "#/components/responses/Problem" }
  /games/{id}/intel:
    parameters: [{ $ref: "#/components/parameters/Id" }]
    get:
      operationId: getIntel
      summary: Every snapshot by the caller's team's scouts
      responses:
        "200":
          description: Oldest first.
          content: { application/json: { schema: { $ref: "turns.yaml#/$defs/Intel" } } }
        default: { $ref: "#/components/responses/Problem" }
  /games/{id}/notes:
    parameters: [{ $ref: "#/components/parameters/Id" }]
    get:
      operationId: getNotes
      summary: The caller's notes and pins
      responses:
        "200":
          description: The revision is also the ETag.
          content: { application/json: { schema: { $ref: "games.yaml#/$defs/Notes" } } }
        default: { $ref: "#/components/responses/Problem" }
    put:
      operationId: saveNotes
      summary: Replace them
      description: >-
        412 `stale_revision`.
      parameters: [{ $ref: "#/components/parameters/IfMatch" }]
      requestBody:
        required: true
        content: { application/json: { schema: { $ref: "games.yaml#/$defs/NotesChange" } } }
      responses:
        "200":
          description: Saved.
          content: { application/json: { schema: { $ref: "games.yaml#/$defs/Notes" } } }
        default: { $ref: "#/components/responses/Problem" }
  /games/{id}/setup: { $ref: "games.yaml#/paths/~1games~1{id}~1setup" }
  /games/{id}/plans: { $ref: "plans.yaml#/paths/~1games~1{id}~1plans" }
  /games/{id}/truces: { $ref: "truces.yaml#/paths/~1games~1{id}~1truces" }
  /games/{id}/truces/{truce}: { $ref: "truces.yaml#/paths/~1games~1{id}~1truces~1{truce}" }
  /games/{id}/story: { $ref: "story.yaml#/paths/~1games~1{id}~1story" }
  /games/{id}/play-on: { $ref: "story.yaml#/paths/~1games~1{id}~1play-on" }
  /games/{id}/seen:
    parameters: [{ $ref: "#/components/parameters/Id" }]
    put:
      operationId: markTurnSeen
      summary: Note that the caller has seen the start of a turn
      requestBody:
        required: true
        content: { application/json: { schema: { $ref: "games.yaml#/$defs/Seen" } } }
      responses:
        "204": { description: It never goes back. }
        default: { $ref: "#/components/responses/Problem" }
  /games/{id}/record:
    parameters: [{ $ref: "#/components/parameters/Id" }]
    get:
      operationId: getRecord
      summary: The file that `hexmarch verify` reads
      description: >-
        403 `under_fog` until a game with fog is finished, and `has_secrets` until one with
        secrets is.
      security: [{}, { bearer: [] }, { cookie: [] }]
      responses:
        "200":
          description: Every resolved turn.
          content: { application/json: { schema: { $ref: "formats.yaml#/$defs/Record" } } }
        default: { $ref: "#/components/responses/Problem" }
  /games/{id}/latest:
    parameters: [{ $ref: "#/components/parameters/Id" }]
    get:
      operationId: getLatest
      summary: The game, its newest view and the last turn's report
      description: >-
        One request in place of three, for when a turn opens. 404 `no_such_turn` before the start.
      security: [{}, { bearer: [] }, { cookie: [] }]
      responses:
        "200":
          description: All three are of the same moment.
          content: { application/json: { schema: { $ref: "turns.yaml#/$defs/Latest" } } }
        default: { $ref: "#/components/responses/Problem" }
  /games/{id}/turns/{n}/view:
    parameters: [{ $ref: "#/components/parameters/Id" }, { $ref: "#/components/parameters/Turn" }]
    get:
      operationId: getView
      summary: The start of a turn as the caller sees it
      description: >-
        404 `no_such_turn`.
      security: [{}, { bearer: [] }, { cookie: [] }]
      responses:
        "200":
          description: The view.
          content: { application/json: { schema: { $ref: "turns.yaml#/$defs/View" } } }
        default: { $ref: "#/components/responses/Problem" }
  /games/{id}/turns/{n}/survey:
    parameters: [{ $ref: "#/components/parameters/Id" }, { $ref: "#/components/parameters/Turn" }]
    get:
      operationId: getSurvey
      summary: Reach, threats and weak hexes
      responses:
        "200":
          description: For the open turn.
          content: { application/json: { schema: { $ref: "turns.yaml#/$defs/Survey" } } }
        default: { $ref: "#/components/responses/Problem" }
  /games/{id}/turns/{n}/orders:
    parameters: [{ $ref: "#/components/parameters/Id" }, { $ref: "#/components/parameters/Turn" }]
    get:
      operationId: getOrders
      summary: The caller's list, for this or an earlier turn
      responses:
        "200":
          description: The revision is also the ETag.
          content: { application/json: { schema: { $ref: "turns.yaml#/$defs/SavedOrders" } } }
        default: { $ref: "#/components/responses/Problem" }
    put:
      operationId: saveOrders
      summary: Replace the caller's list
      description: >-
        422 `illegal_orders` with `problems`; 409 `turn_closed`; 412 `stale_revision`. A revision
        belongs to a seat, and is never reused.
      parameters:
        - $ref: "#/components/parameters/IfMatch"
        - name: Hexmarch-Tab
          in: header
          description: A socket that watches with this `tab` gets no `orders` event for this save.
          schema: { type: string, maxLength: 40 }
      requestBody:
        required: true
        content: { application/json: { schema: { $ref: "turns.yaml#/$defs/OrdersChange" } } }
      responses:
        "200":
          description: On disk. The revision is also the ETag.
          content: { application/json: { schema: { $ref: "turns.yaml#/$defs/Saved" } } }
        default: { $ref: "#/components/responses/Problem" }
  /games/{id}/turns/{n}/preview:
    parameters: [{ $ref: "#/components/parameters/Id" }, { $ref: "#/components/parameters/Turn" }]
    post:
      operationId: previewOrders
      summary: Problems, odds and supply forecast of a list
      description: >-
        409 `turn_closed`.
      requestBody:
        required: true
        content: { application/json: { schema: { $ref: "turns.yaml#/$defs/Draft" } } }
      responses:
        "200":
          description: Nothing is saved.
          content: { application/json: { schema: { $ref: "turns.yaml#/$defs/Preview" } } }
        default: { $ref: "#/components/responses/Problem" }
  /games/{id}/turns/{n}/suggest:
    parameters: [{ $ref: "#/components/parameters/Id" }, { $ref: "#/components/parameters/Turn" }]
    post:
      operationId: suggestOrders
      summary: A whole, legal list, from the caller's view alone
      description: >-
        403 `no_suggest` for the goal `turn`, if the game has that off; 409 `turn_closed`.
      requestBody:
        required: true
        content: { application/json: { schema: { $ref: "turns.yaml#/$defs/SuggestRequest" } } }
      responses:
        "200":
          description: Nothing is saved.
          content: { application/json: { schema: { $ref: "turns.yaml#/$defs/Draft" } } }
        default: { $ref: "#/components/responses/Problem" }
  /games/{id}/turns/{n}/report:
    parameters: [{ $ref: "#/components/parameters/Id" }, { $ref: "#/components/parameters/Turn" }]
    get:
      operationId: getReport
      summary: What happened in a resolved turn
      description: >-
        404 `not_resolved` while the turn is open.
      security: [{}, { bearer: [] }, { cookie: [] }]
      responses:
        "200":
          description: The report.
          content: { application/json: { schema: { $ref: "turns.yaml#/$defs/Report" } } }
        default: { $ref: "#/components/responses/Problem" }
  /games/{id}/turns/{n}/resolve:
    parameters: [{ $ref: "#/components/parameters/Id" }, { $ref: "#/components/parameters/Turn" }]
    post:
      operationId: resolveTurn
      summary: Resolve a turn now
      description: >-
        For whoever may pause the game. 409 `turn_closed`.
      responses:
        "200": { $ref: "#/components/responses/Game" }
        default: { $ref: "#/components/responses/Problem" }
  /events:
    get:
      operationId: openEvents
      summary: A WebSocket, which carries the messages of events.yaml
      security: [{}, { bearer: [] }, { cookie: [] }]
      responses:
        "101":
          description: Upgraded.
          content: { application/json: { schema: { $ref: "events.yaml#/$defs/ServerEvent" } } }
        default: { $ref: "#/components/responses/Problem" }
  /openapi.json:
    get:
      operationId: getOpenApi
      summary: This description as one file, for generators of clients
      security: [{}]
      responses:
        "200":
          description: OpenAPI 3.1, with no reference to any other file.
          content: { application/json: { schema: { type: object } } }
        default: { $ref: "#/components/responses/Problem" }
  /clock:
    post:
      operationId: advanceClock
      summary: Move a manual clock forward, as if the server had been up throughout
      description: For an admin, under `--clock manual`. It replies when all that fell due is done.
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [seconds]
              properties: { seconds: { type: number, minimum: 0 } }
      responses:
        "200":
          description: The new time.
          content:
            application/json:
              schema:
                type: object
                required: [now]
                properties: { now: { type: string, format: date-time } }
        default: { $ref: "#/components/responses/Problem" }
  /links/inspect: { $ref: "accounts.yaml#/paths/~1links~1inspect" }
  /links/redeem: { $ref: "accounts.yaml#/paths/~1links~1redeem" }
  /me/password: { $ref: "accounts.yaml#/paths/~1me~1password" }
  /me/second-factor: { $ref: "accounts.yaml#/paths/~1me~1second-factor" }
  /me/second-factor/recovery-codes: { $ref: "accounts.yaml#/paths/~1me~1second-factor~1recovery-codes" }
  /me/language: { $ref: "accounts.yaml#/paths/~1me~1language" }
  /me/sign-ins: { $ref: "accounts.yaml#/paths/~1me~1sign-ins" }
  /me/sign-ins/{id}: { $ref: "accounts.yaml#/paths/~1me~1sign-ins~1{id}" }
  /me/absence: { $ref: "accounts.yaml#/paths/~1me~1absence" }
  /me/export: { $ref: "accounts.yaml#/paths/~1me~1export" }
  /users/{id}: { $ref: "accounts.yaml#/paths/~1users~1{id}" }
  /users/{id}/ratings: { $ref: "accounts.yaml#/paths/~1users~1{id}~1ratings" }
  /leaderboard: { $ref: "accounts.yaml#/paths/~1leaderboard" }
  /online: { $ref: "accounts.yaml#/paths/~1online" }
  /me/games: { $ref: "games.yaml#/paths/~1me~1games" }
  /games/{id}/present: { $ref: "games.yaml#/paths/~1games~1{id}~1present" }
  /games/{id}/players/{seat}/claim: { $ref: "games.yaml#/paths/~1games~1{id}~1players~1{seat}~1claim" }
  /games/{id}/return: { $ref: "games.yaml#/paths/~1games~1{id}~1return" }
  /games/{id}/on-miss: { $ref: "games.yaml#/paths/~1games~1{id}~1on-miss" }
  /games/{id}/votes/pause: { $ref: "games.yaml#/paths/~1games~1{id}~1votes~1pause" }
  /games/{id}/votes/resume: { $ref: "games.yaml#/paths/~1games~1{id}~1votes~1resume" }
  /games/{id}/votes/end: { $ref: "games.yaml#/paths/~1games~1{id}~1votes~1end" }
  /rules: { $ref: "games.yaml#/paths/~1rules" }
  /games/{id}/rematch: { $ref: "games.yaml#/paths/~1games~1{id}~1rematch" }
  /games/{id}/announcements: { $ref: "games.yaml#/paths/~1games~1{id}~1announcements" }
  /site: { $ref: "admin.yaml#/paths/~1site" }
  /admin/users: { $ref: "admin.yaml#/paths/~1admin~1users" }
  /admin/users/{id}: { $ref: "admin.yaml#/paths/~1admin~1users~1{id}" }
  /admin/users/{id}/link: { $ref: "admin.yaml#/paths/~1admin~1users~1{id}~1link" }
  /admin/invitations: { $ref: "admin.yaml#/paths/~1admin~1invitations" }
  /admin/games: { $ref: "admin.yaml#/paths/~1admin~1games" }
  /admin/shared-addresses: { $ref: "admin.yaml#/paths/~1admin~1shared-addresses" }
  /admin/audit: { $ref: "admin.yaml#/paths/~1admin~1audit" }
  /games/{id}/extend: { $ref: "admin.yaml#/paths/~1games~1{id}~1extend" }
  /games/{id}/rollback: { $ref: "admin.yaml#/paths/~1games~1{id}~1rollback" }
  /maps/generate: { $ref: "maps.yaml#/paths/~1maps~1generate" }
  /maps/inspect: { $ref: "maps.yaml#/paths/~1maps~1inspect" }
  /maps/import: { $ref: "maps.yaml#/paths/~1maps~1import" }
  /maps/export: { $ref: "maps.yaml#/paths/~1maps~1export" }
  /me/maps: { $ref: "maps.yaml#/paths/~1me~1maps" }
  /me/maps/{id}: { $ref: "maps.yaml#/paths/~1me~1maps~1{id}" }
  /cards: { $ref: "decks.yaml#/paths/~1cards" }
  /economy: { $ref: "economy.yaml#/paths/~1economy" }
  /voyage: { $ref: "voyage.yaml#/paths/~1voyage" }
  /siege: { $ref: "siege.yaml#/paths/~1siege" }
  /siege/scores: { $ref: "siege.yaml#/paths/~1siege~1scores" }
  /decks/check: { $ref: "decks.yaml#/paths/~1decks~1check" }
  /me/decks: { $ref: "decks.yaml#/paths/~1me~1decks" }
  /me/decks/{id}: { $ref: "decks.yaml#/paths/~1me~1decks~1{id}" }
  /me/commanders: { $ref: "commanders.yaml#/paths/~1me~1commanders" }
  /me/commanders/{id}: { $ref: "commanders.yaml#/paths/~1me~1commanders~1{id}" }
  /users/{id}/commander: { $ref: "commanders.yaml#/paths/~1users~1{id}~1commander" }
  /me/ledger: { $ref: "commanders.yaml#/paths/~1me~1ledger" }
  /games/{id}/stake: { $ref: "commanders.yaml#/paths/~1games~1{id}~1stake" }
  /games/{id}/rewards: { $ref: "commanders.yaml#/paths/~1games~1{id}~1rewards" }
  /quests: { $ref: "commanders.yaml#/paths/~1quests" }
  /quests/{id}/start: { $ref: "commanders.yaml#/paths/~1quests~1{id}~1start" }
  /shop: { $ref: "shop.yaml#/paths/~1shop" }
  /me/commanders/{id}/buy: { $ref: "shop.yaml#/paths/~1me~1commanders~1{id}~1buy" }
  /me/commanders/{id}/sell: { $ref: "shop.yaml#/paths/~1me~1commanders~1{id}~1sell" }
  /me/trades: { $ref: "shop.yaml#/paths/~1me~1trades" }
  /me/trades/{id}: { $ref: "shop.yaml#/paths/~1me~1trades~1{id}" }
  /me/trades/{id}/confirm: { $ref: "shop.yaml#/paths/~1me~1trades~1{id}~1confirm" }
  /me/purchases: { $ref: "shop.yaml#/paths/~1me~1purchases" }
  /admin/purchases: { $ref: "shop.yaml#/paths/~1admin~1purchases" }
  /stripe/events: { $ref: "shop.yaml#/paths/~1stripe~1events" }
  /games/{id}/messages: { $ref: "talk.yaml#/paths/~1games~1{id}~1messages" }
  /games/{id}/messages/read: { $ref: "talk.yaml#/paths/~1games~1{id}~1messages~1read" }
  /games/{id}/signals: { $ref: "talk.yaml#/paths/~1games~1{id}~1signals" }
  /lobby/messages: { $ref: "talk.yaml#/paths/~1lobby~1messages" }
  /me/unread: { $ref: "talk.yaml#/paths/~1me~1unread" }
  /me/ignored: { $ref: "talk.yaml#/paths/~1me~1ignored" }
  /me/ignored/{id}: { $ref: "talk.yaml#/paths/~1me~1ignored~1{id}" }
  /reports: { $ref: "talk.yaml#/paths/~1reports" }
  /admin/reports: { $ref: "talk.yaml#/paths/~1admin~1reports" }
  /admin/reports/{id}: { $ref: "talk.yaml#/paths/~1admin~1reports~1{id}" }
  /admin/reports/{id}/silence: { $ref: "talk.yaml#/paths/~1admin~1reports~1{id}~1silence" }
  /me/notices: { $ref: "notices.yaml#/paths/~1me~1notices" }
  /me/notices/read: { $ref: "notices.yaml#/paths/~1me~1notices~1read" }
  /me/channels: { $ref: "notices.yaml#/paths/~1me~1channels" }
  /me/channels/{id}: { $ref: "notices.yaml#/paths/~1me~1channels~1{id}" }
  /me/channels/{id}/test: { $ref: "notices.yaml#/paths/~1me~1channels~1{id}~1test" }
  /notifications: { $ref: "notices.yaml#/paths/~1notifications" }
  /verify-address: { $ref: "notices.yaml#/paths/~1verify-address" }
  /unsubscribe/{token}: { $ref: "notices.yaml#/paths/~1unsubscribe~1{token}" }
  /password-reset: { $ref: "notices.yaml#/paths/~1password-reset" }
  /healthz: { $ref: "operating.yaml#/paths/~1healthz" }
  /metrics: { $ref: "operating.yaml#/paths/~1metrics" }
  /admin/status: { $ref: "operating.yaml#/paths/~1admin~1status" }

  /tournaments: { $ref: "tournaments.yaml#/paths/~1tournaments" }
  /tournaments/{id}: { $ref: "tournaments.yaml#/paths/~1tournaments~1{id}" }
  /tournaments/{id}/standings: { $ref: "tournaments.yaml#/paths/~1tournaments~1{id}~1standings" }
  /tournaments/{id}/start: { $ref: "tournaments.yaml#/paths/~1tournaments~1{id}~1start" }
  /tournaments/{id}/cancel: { $ref: "tournaments.yaml#/paths/~1tournaments~1{id}~1cancel" }
  /tournaments/{id}/entry: { $ref: "tournaments.yaml#/paths/~1tournaments~1{id}~1entry" }
  /tournaments/{id}/entries/{user}: { $ref: "tournaments.yaml#/paths/~1tournaments~1{id}~1entries~1{user}" }
  /tournaments/{id}/clans/{clan}: { $ref: "tournaments.yaml#/paths/~1tournaments~1{id}~1clans~1{clan}" }
  /clans: { $ref: "clans.yaml#/paths/~1clans" }
  /clans/{id}: { $ref: "clans.yaml#/paths/~1clans~1{id}" }
  /users/{id}/clan: { $ref: "clans.yaml#/paths/~1users~1{id}~1clan" }
  /clans/{id}/members: { $ref: "clans.yaml#/paths/~1clans~1{id}~1members" }
  /clans/{id}/members/{user}: { $ref: "clans.yaml#/paths/~1clans~1{id}~1members~1{user}" }
  /clans/{id}/messages: { $ref: "clans.yaml#/paths/~1clans~1{id}~1messages" }
  /clans/{id}/challenges: { $ref: "clans.yaml#/paths/~1clans~1{id}~1challenges" }
  /clan-matches/{id}: { $ref: "clans.yaml#/paths/~1clan-matches~1{id}" }
  /clan-matches/{id}/accept: { $ref: "clans.yaml#/paths/~1clan-matches~1{id}~1accept" }
  /clan-matches/{id}/players: { $ref: "clans.yaml#/paths/~1clan-matches~1{id}~1players" }
  /clan-matches/{id}/players/{user}: { $ref: "clans.yaml#/paths/~1clan-matches~1{id}~1players~1{user}" }
  /me/pairing: { $ref: "pairing.yaml#/paths/~1me~1pairing" }
  /me/pairing/computer: { $ref: "pairing.yaml#/paths/~1me~1pairing~1computer" }
  /library: { $ref: "library.yaml#/paths/~1library" }
  /library/{id}: { $ref: "library.yaml#/paths/~1library~1{id}" }
  /library/{id}/copy: { $ref: "library.yaml#/paths/~1library~1{id}~1copy" }
  /replays: { $ref: "story.yaml#/paths/~1replays" }
components:
  securitySchemes:
    bearer: { type: http, scheme: bearer }
    cookie:
      description: For browsers. The name that a server sets has a suffix of its own.
      type: apiKey
      in: cookie
      name: hexmarch
  parameters:
    Id: { name: id, in: path, required: true, schema: { type: string } }
    Turn: { name: n, in: path, required: true, schema: { type: integer, minimum: 1 } }
    Seat: { name: seat, in: path, required: true, schema: { type: integer, minimum: 1 } }
    Name: { name: name, in: path, required: true, schema: { type: string, maxLength: 40 } }
    IfMatch:
      name: If-Match
      in: header
      description: The revision that this request replaces.
      schema: { type: string }
    IdempotencyKey:
      name: Idempotency-Key
      in: header
      description: >-
        Sent again with the same body, it gets what it made the first time; with another, 422
        `key_reused`. A guest's key stands in for a password, so it needs 16 characters or more.
      schema: { type: string, maxLength: 200 }
  responses:
    Game:
      description: The game.
      content: { application/json: { schema: { $ref: "games.yaml#/$defs/Game" } } }
    Problem:
      description: An RFC 9457 problem document. Nothing was changed, unless the status is 503.
      content: { application/problem+json: { schema: { $ref: "#/components/schemas/Problem" } } }
  schemas:
    ClientMessage: { $ref: "events.yaml#/$defs/ClientMessage" }
    Problem:
      type: object
      required: [title, status, code, detail]
      properties:
        title: { type: string }
        status: { type: integer }
        code: { type: string, description: "Stable, for programs." }
        detail: { type: string, description: "For people, in the account's language or by `Accept-Language`." }
        member: { type: string, description: "The member at fault, such as orders[3].armies." }
        problems: { type: array, items: { $ref: "formats.yaml#/$defs/OrderProblem" } }
