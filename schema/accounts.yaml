$schema: https://json-schema.org/draft/2020-12/schema
title: Accounts, and what they keep
paths:
  /links/inspect:
    post:
      operationId: inspectLink
      summary: What a one-time link is for
      description: >-
        The token follows the `#` of the link. 404 `bad_link`.
      security: [{}, { bearer: [] }, { cookie: [] }]
      requestBody:
        required: true
        content: { application/json: { schema: { $ref: "#/$defs/LinkToken" } } }
      responses:
        "200":
          description: The link is not used up.
          content: { application/json: { schema: { $ref: "#/$defs/LinkPurpose" } } }
        default: { $ref: "openapi.yaml#/components/responses/Problem" }
  /links/redeem:
    post:
      operationId: redeemLink
      summary: Use a one-time link
      security: [{}, { bearer: [] }, { cookie: [] }]
      requestBody:
        required: true
        content: { application/json: { schema: { $ref: "#/$defs/Redemption" } } }
      responses:
        "200":
          description: The cookie is set.
          content: { application/json: { schema: { $ref: "#/$defs/SignedIn" } } }
        default: { $ref: "openapi.yaml#/components/responses/Problem" }
  /me/password:
    put:
      operationId: changePassword
      summary: Change the password
      description: >-
        403 `wrong_password`.
      requestBody:
        required: true
        content: { application/json: { schema: { $ref: "#/$defs/PasswordChange" } } }
      responses:
        "204": { description: Every other sign-in has ended. }
        default: { $ref: "openapi.yaml#/components/responses/Problem" }
  /me/second-factor:
    get:
      operationId: getSecondFactor
      summary: Whether one has a second factor
      responses:
        "200":
          description: Never its secret.
          content: { application/json: { schema: { $ref: "#/$defs/SecondFactor" } } }
        default: { $ref: "openapi.yaml#/components/responses/Problem" }
    post:
      operationId: beginSecondFactor
      summary: Begin to add a second factor
      description: >-
        For admins. 403 `wrong_password`; 409 `has_second_factor`.
      requestBody:
        required: true
        content: { application/json: { schema: { $ref: "#/$defs/OwnPassword" } } }
      responses:
        "200":
          description: What an authenticator app needs. It counts once it is confirmed.
          content: { application/json: { schema: { $ref: "#/$defs/SecondFactorOffer" } } }
        default: { $ref: "openapi.yaml#/components/responses/Problem" }
    put:
      operationId: confirmSecondFactor
      summary: Confirm it with a first code
      description: >-
        403 `wrong_code`; 409 `not_begun`.
      requestBody:
        required: true
        content: { application/json: { schema: { $ref: "#/$defs/FirstCode" } } }
      responses:
        "200":
          description: Every other sign-in has ended.
          content: { application/json: { schema: { $ref: "#/$defs/RecoveryCodes" } } }
        default: { $ref: "openapi.yaml#/components/responses/Problem" }
    delete:
      operationId: removeSecondFactor
      summary: Remove it
      description: >-
        403 `wrong_password` or `wrong_code`; 409 `no_second_factor`; 429 `too_many_codes`.
      requestBody:
        required: true
        content: { application/json: { schema: { $ref: "#/$defs/BothFactors" } } }
      responses:
        "204": { description: With its recovery codes. }
        default: { $ref: "openapi.yaml#/components/responses/Problem" }
  /me/second-factor/recovery-codes:
    post:
      operationId: renewRecoveryCodes
      summary: Replace the recovery codes
      description: >-
        Refused as a removal is.
      requestBody:
        required: true
        content: { application/json: { schema: { $ref: "#/$defs/BothFactors" } } }
      responses:
        "200":
          description: The old ones no longer work.
          content: { application/json: { schema: { $ref: "#/$defs/RecoveryCodes" } } }
        default: { $ref: "openapi.yaml#/components/responses/Problem" }
  /me/language:
    put:
      operationId: chooseLanguage
      summary: Choose a language, or follow the browser
      description: >-
        It also notes the request's `Accept-Language`, for notices while none is chosen.
      requestBody:
        required: true
        content: { application/json: { schema: { $ref: "#/$defs/LanguageChoice" } } }
      responses:
        "200":
          description: As they now are.
          content: { application/json: { schema: { $ref: "#/$defs/Languages" } } }
        default: { $ref: "openapi.yaml#/components/responses/Problem" }
  /me/sign-ins:
    get:
      operationId: listSignIns
      summary: List one's sign-ins
      responses:
        "200":
          description: The newest first.
          content: { application/json: { schema: { $ref: "#/$defs/SignInList" } } }
        default: { $ref: "openapi.yaml#/components/responses/Problem" }
  /me/sign-ins/{id}:
    parameters:
      - $ref: "openapi.yaml#/components/parameters/Id"
    delete:
      operationId: endSignIn
      summary: End a sign-in
      responses:
        "204": { description: Its sockets are closed too. }
        default: { $ref: "openapi.yaml#/components/responses/Problem" }
  /me/absence:
    get:
      operationId: getAbsence
      summary: What happens while one is away
      responses:
        "200":
          description: For all games.
          content: { application/json: { schema: { $ref: "#/$defs/Absence" } } }
        default: { $ref: "openapi.yaml#/components/responses/Problem" }
    patch:
      operationId: changeAbsence
      summary: Change that
      requestBody:
        required: true
        content: { application/json: { schema: { $ref: "#/$defs/AbsenceChange" } } }
      responses:
        "200":
          description: For all games.
          content: { application/json: { schema: { $ref: "#/$defs/Absence" } } }
        default: { $ref: "openapi.yaml#/components/responses/Problem" }
  /me/export:
    get:
      operationId: exportAccount
      summary: All that the server keeps of the caller
      responses:
        "200":
          description: As a download.
          content: { application/json: { schema: { $ref: "#/$defs/AccountExport" } } }
        default: { $ref: "openapi.yaml#/components/responses/Problem" }
  /users/{id}:
    parameters:
      - $ref: "openapi.yaml#/components/parameters/Id"
    get:
      operationId: getProfile
      summary: A player's profile
      security: [{}, { bearer: [] }, { cookie: [] }]
      responses:
        "200":
          description: An anonymous game counts once it is over.
          content: { application/json: { schema: { $ref: "#/$defs/Profile" } } }
        default: { $ref: "openapi.yaml#/components/responses/Problem" }
  /users/{id}/ratings:
    parameters:
      - $ref: "openapi.yaml#/components/parameters/Id"
    get:
      operationId: listPastRatings
      summary: A player's score after each rated game
      security: [{}, { bearer: [] }, { cookie: [] }]
      responses:
        "200":
          description: The last 500, oldest first.
          content: { application/json: { schema: { $ref: "#/$defs/PastRatings" } } }
        default: { $ref: "openapi.yaml#/components/responses/Problem" }
  /leaderboard:
    get:
      operationId: getLeaderboard
      summary: The best rated players
      security: [{}, { bearer: [] }, { cookie: [] }]
      parameters:
        - { name: limit, in: query, schema: { type: integer, maximum: 500 } }
      responses:
        "200":
          description: The best first. Guests are left out.
          content: { application/json: { schema: { $ref: "#/$defs/Leaderboard" } } }
        default: { $ref: "openapi.yaml#/components/responses/Problem" }
  /online:
    get:
      operationId: listOnline
      summary: Who is online
      security: [{}, { bearer: [] }, { cookie: [] }]
      responses:
        "200":
          description: Up to 100 of them.
          content: { application/json: { schema: { $ref: "#/$defs/Online" } } }
        default: { $ref: "openapi.yaml#/components/responses/Problem" }

$defs:
  UserName:
    description: Up to 24 characters on one line. Matched without regard to case.
    type: string
  Password: { type: string, minLength: 8, maxLength: 256 }
  User:
    type: object
    required: [id, name, kind, admin]
    properties:
      id: { type: string }
      name: { $ref: "#/$defs/UserName" }
      kind: { type: string, enum: [person, guest, bot] }
      admin: { type: boolean }
      tag: { type: string, description: "Its clan's, if it has one." }
  Me:
    type: object
    required: [user, language]
    properties: { user: { $ref: "#/$defs/User" }, language: { $ref: "#/$defs/Languages" } }
  SignedIn:
    type: object
    required: [user, language, token]
    properties:
      user: { $ref: "#/$defs/User" }
      language: { $ref: "#/$defs/Languages" }
      token: { type: string }
  Languages:
    description: Each is en, de, es, fr, pt or ja.
    type: object
    required: [chosen, browser]
    properties:
      chosen: { type: [string, "null"], description: For every reply and notice. }
      browser: { type: string, description: "For notices, while none is chosen." }
  LanguageChoice:
    type: object
    properties: { chosen: { type: [string, "null"], description: "en, de, es, fr, pt or ja." } }
  Code:
    description: >-
      From the authenticator app, or a recovery code. An account with a second factor gets 403
      `code_required` without it, 403 `wrong_code`, and after five wrong ones 429 `too_many_codes`.
    type: string
    maxLength: 60
  SecondFactor:
    type: object
    required: [added_at, recovery_codes_left]
    properties:
      added_at: { type: [string, "null"], format: date-time }
      recovery_codes_left: { type: integer }
  OwnPassword:
    type: object
    required: [password]
    properties: { password: { type: string } }
  SecondFactorOffer:
    type: object
    required: [secret, uri, qr_code]
    properties:
      secret: { type: string, description: In Base32. }
      uri: { type: string, description: "An `otpauth:` URI." }
      qr_code: { type: array, items: { type: string }, description: "The URI's, as rows with 1 for dark." }
  FirstCode:
    type: object
    required: [code]
    properties: { code: { type: string, maxLength: 60 } }
  BothFactors:
    type: object
    required: [password, code]
    properties: { password: { type: string }, code: { $ref: "#/$defs/Code" } }
  RecoveryCodes:
    description: Each works once, and is never shown again.
    type: object
    required: [recovery_codes]
    properties: { recovery_codes: { type: array, items: { type: string } } }
  NewUser:
    description: "{name, password}, {guest: true, name?}, or from a signed-in user {name, bot: true}."
    type: object
    properties:
      name: { $ref: "#/$defs/UserName" }
      password: { $ref: "#/$defs/Password" }
      guest: { type: boolean }
      bot: { type: boolean }
  Credentials:
    type: object
    required: [name, password]
    properties: { name: { type: string }, password: { type: string }, code: { $ref: "#/$defs/Code" } }
  GuestChange:
    description: A guest may take another name. With a password it becomes a person.
    type: object
    properties:
      name: { $ref: "#/$defs/UserName" }
      password: { $ref: "#/$defs/Password" }
  BotList:
    type: object
    required: [bots]
    properties: { bots: { type: array, items: { $ref: "#/$defs/User" } } }
  Settings:
    description: Replies have every member. A request changes only those that it has.
    type: object
    properties:
      auto_confirm: { type: boolean, description: The page confirms every legal draft by itself. }
      patterns: { type: boolean, description: Territories have patterns as well as colours. }
      sound: { type: boolean, description: The game screen makes sounds. }
      theme: { type: string, enum: [system, light, dark] }
  Program:
    type: object
    required: [name, source]
    properties: { name: { type: string }, source: { type: string } }
  ProgramSource:
    type: object
    required: [source]
    properties: { source: { type: string, maxLength: 20000 } }
  ProgramList:
    type: object
    required: [programs]
    properties: { programs: { type: array, items: { $ref: "#/$defs/Program" } } }
  LinkToken:
    type: object
    required: [token]
    properties:
      token: { type: string }
  LinkPurpose:
    type: object
    required: [purpose, name]
    properties:
      purpose: { type: string, enum: [admin, invitation, sign_in, reset] }
      name: { type: [string, "null"], description: "Of the account that it opens." }
  Redemption:
    description: >-
      `reset` needs a password, and `sign_in` may set one. `invitation` and `admin` need a name and a
      password; for `admin` they may be those of an account that exists.
    type: object
    required: [token]
    properties:
      token: { type: string }
      name: { $ref: "#/$defs/UserName" }
      password: { $ref: "#/$defs/Password" }
      code: { $ref: "#/$defs/Code" }
  PasswordChange:
    type: object
    required: [current, password]
    properties:
      current: { type: string }
      password: { $ref: "#/$defs/Password" }
  Farewell:
    type: object
    properties:
      password: { type: string, description: "Required if the account has one." }
  ListedSignIn:
    type: object
    required: [id, created_at, address, agent, current]
    properties:
      id: { type: string }
      created_at: { type: string, format: date-time }
      address: { type: string }
      agent: { type: string }
      current: { type: boolean }
  SignInList:
    type: object
    required: [sign_ins]
    properties:
      sign_ins: { type: array, items: { $ref: "#/$defs/ListedSignIn" } }
  OnMiss:
    description: >-
      `defend` garrisons the border safely and attacks nothing. `plans` and `bot` follow the seat's
      plans; with none, the first defends and the second plays as the computer would.
    type: string
    enum: [nothing, defend, plans, bot]
  Absence:
    type: object
    required: [on_miss, away_until]
    properties:
      on_miss: { $ref: "#/$defs/OnMiss" }
      away_until: { type: [string, "null"], format: date-time }
  AbsenceChange:
    description: Until `away_until`, the computer plays every turn that gets no list, with no penalty.
    type: object
    properties:
      on_miss: { $ref: "#/$defs/OnMiss" }
      away_until: { type: [string, "null"], format: date-time, description: "Within 30 days." }
  Rating:
    type: object
    required: [mu, sigma, score, games]
    properties:
      mu: { type: number }
      sigma: { type: number }
      score: { type: number, description: "mu - 3 sigma, which starts at 0." }
      games: { type: integer }
  Profile:
    type: object
    required: [user, created_at, games_played, games_won, games_drawn, reliability, rating]
    properties:
      user: { $ref: "#/$defs/User" }
      created_at: { type: string, format: date-time }
      games_played: { type: integer }
      games_won: { type: integer }
      games_drawn: { type: integer }
      reliability: { type: integer, description: "In percent." }
      rating: { $ref: "#/$defs/Rating" }
  PastRating:
    type: object
    required: [at, score, game]
    properties:
      at: { type: string, format: date-time }
      score: { type: number }
      game:
        description: Null for a private game.
        type: [object, "null"]
        required: [id, name]
        properties: { id: { type: string }, name: { type: string } }
  PastRatings:
    type: object
    required: [ratings]
    properties: { ratings: { type: array, items: { $ref: "#/$defs/PastRating" } } }
  Ranked:
    type: object
    required: [user, rating]
    properties:
      user: { $ref: "#/$defs/User" }
      rating: { $ref: "#/$defs/Rating" }
  Leaderboard:
    type: object
    required: [players]
    properties:
      players: { type: array, items: { $ref: "#/$defs/Ranked" } }
  Online:
    type: object
    required: [count, users]
    properties:
      count: { type: integer }
      users: { type: array, items: { $ref: "#/$defs/User" } }
  ExportedSeat:
    type: object
    required: [id, name, status, seat, on_miss, turns_due, turns_missed, notes, pins, plans, setup]
    properties:
      id: { type: string }
      name: { type: string }
      status: { $ref: "games.yaml#/$defs/Status" }
      seat: { type: integer }
      on_miss: { oneOf: [{ $ref: "#/$defs/OnMiss" }, { type: "null" }] }
      turns_due: { type: integer }
      turns_missed: { type: integer }
      notes: { type: string }
      pins: { type: array, items: { $ref: "games.yaml#/$defs/Pin" } }
      plans: { $ref: "plans.yaml#/$defs/Plans" }
      setup: { $ref: "formats.yaml#/$defs/Setup" }
      score: { $ref: "siege.yaml#/$defs/SiegeScore" }
      commander: { $ref: "commanders.yaml#/$defs/Commander" }
      stake: { $ref: "commanders.yaml#/$defs/Stake" }
  FormerSeat:
    type: object
    required: [id, name, seat, turns_due, turns_missed, removed]
    properties:
      id: { type: string }
      name: { type: string }
      seat: { type: [integer, "null"], description: Null if it was lost before the start. }
      turns_due: { type: integer }
      turns_missed: { type: integer }
      removed: { type: boolean, description: "Before the start, by the creator or an admin." }
  AccountExport:
    type: object
    required: [profile, settings, absence, addresses, sign_ins, bots, programs, games, former_games,
       created_games, ratings, maps, decks, talk, notifications, commanders, rewards, ledger,
       trades, purchases, clubs, language, second_factor]
    properties:
      profile: { $ref: "#/$defs/Profile" }
      settings: { $ref: "#/$defs/Settings" }
      language: { $ref: "#/$defs/Languages" }
      second_factor: { $ref: "#/$defs/SecondFactor" }
      absence: { $ref: "#/$defs/Absence" }
      ratings: { type: array, items: { $ref: "#/$defs/PastRating" } }
      decks: { type: array, items: { $ref: "decks.yaml#/$defs/SavedDeck" } }
      commanders: { $ref: "commanders.yaml#/$defs/Roster" }
      rewards: { type: array, items: { $ref: "commanders.yaml#/$defs/PastReward" } }
      ledger: { type: array, items: { $ref: "commanders.yaml#/$defs/LedgerEntry" } }
      trades: { type: array, items: { $ref: "shop.yaml#/$defs/Trade" } }
      purchases: { type: array, items: { $ref: "shop.yaml#/$defs/Purchase" } }
      clubs: { $ref: "tournaments.yaml#/$defs/ClubExport" }
      addresses: { type: array, items: { type: string } }
      sign_ins: { type: array, items: { $ref: "#/$defs/ListedSignIn" } }
      bots: { type: array, items: { $ref: "#/$defs/User" } }
      programs: { type: array, items: { $ref: "#/$defs/Program" } }
      former_games: { type: array, items: { $ref: "#/$defs/FormerSeat" } }
      created_games: { type: array, items: { $ref: "talk.yaml#/$defs/Named" } }
      games: { type: array, items: { $ref: "#/$defs/ExportedSeat" } }
      maps: { type: array, items: { $ref: "maps.yaml#/$defs/OwnMap" } }
      talk: { $ref: "talk.yaml#/$defs/TalkExport" }
      notifications:
        type: object
        required: [channels, notices]
        properties:
          channels: { type: array, items: { $ref: "notices.yaml#/$defs/Channel" } }
          notices: { type: array, items: { $ref: "notices.yaml#/$defs/PageNotice" } }
