$schema: https://json-schema.org/draft/2020-12/schema
title: Clans
paths:
  /clans:
    get:
      operationId: listClans
      summary: The table of clans
      security: [{}, { bearer: [] }, { cookie: [] }]
      parameters:
        - { name: name, in: query, description: "A part of the name or the tag.", schema: { type: string } }
        - { name: cursor, in: query, schema: { type: string } }
        - { name: limit, in: query, schema: { type: integer, minimum: 1, maximum: 100 } }
      responses:
        "200":
          description: One page. Those that have played come first, the best rated first.
          content: { application/json: { schema: { $ref: "#/$defs/ClanList" } } }
        default: { $ref: "openapi.yaml#/components/responses/Problem" }
    post:
      operationId: foundClan
      summary: Found a clan
      description: >-
        403 `people_only` or `silenced`. 409 `in_a_clan`, `name_taken` or `tag_taken`.
      parameters: [{ $ref: "openapi.yaml#/components/parameters/IdempotencyKey" }]
      requestBody:
        required: true
        content: { application/json: { schema: { $ref: "#/$defs/NewClan" } } }
      responses:
        "201":
          description: The caller leads it.
          content: { application/json: { schema: { $ref: "#/$defs/ClanPage" } } }
        default: { $ref: "openapi.yaml#/components/responses/Problem" }
  /clans/{id}:
    parameters: [{ $ref: "openapi.yaml#/components/parameters/Id" }]
    get:
      operationId: getClan
      summary: A clan, its members and its matches
      security: [{}, { bearer: [] }, { cookie: [] }]
      responses:
        "200":
          description: The clan.
          content: { application/json: { schema: { $ref: "#/$defs/ClanPage" } } }
        default: { $ref: "openapi.yaml#/components/responses/Problem" }
    patch:
      operationId: changeClan
      summary: Change a clan
      description: >-
        For a leader.
      requestBody:
        required: true
        content: { application/json: { schema: { $ref: "#/$defs/ClanChange" } } }
      responses:
        "200":
          description: The clan.
          content: { application/json: { schema: { $ref: "#/$defs/ClanPage" } } }
        default: { $ref: "openapi.yaml#/components/responses/Problem" }
    delete:
      operationId: disbandClan
      summary: Disband a clan
      description: >-
        For its first leader, or an admin.
      responses:
        "204": { description: It is gone. }
        default: { $ref: "openapi.yaml#/components/responses/Problem" }
  /users/{id}/clan:
    parameters: [{ $ref: "openapi.yaml#/components/parameters/Id" }]
    get:
      operationId: getClanOfUser
      summary: An account's clan
      security: [{}, { bearer: [] }, { cookie: [] }]
      responses:
        "200":
          description: Null if it has none.
          content: { application/json: { schema: { $ref: "#/$defs/UsersClan" } } }
        default: { $ref: "openapi.yaml#/components/responses/Problem" }
  /clans/{id}/members:
    parameters: [{ $ref: "openapi.yaml#/components/parameters/Id" }]
    post:
      operationId: joinClan
      summary: Join a clan, or ask to
      description: >-
        One who was removed must ask. 403 `not_welcome` or `people_only`. 409 `in_a_clan`,
        `clan_full` or `too_many_requests`.
      responses:
        "200":
          description: Its `role` says which.
          content: { application/json: { schema: { $ref: "#/$defs/ClanPage" } } }
        default: { $ref: "openapi.yaml#/components/responses/Problem" }
  /clans/{id}/members/{user}:
    parameters:
      - { $ref: "openapi.yaml#/components/parameters/Id" }
      - { name: user, in: path, required: true, schema: { type: string } }
    put:
      operationId: setClanMember
      summary: Admit one who has asked, or say whether a member leads
      description: >-
        For a leader, who cannot change an earlier leader. 409 `hand_over_first`.
      requestBody:
        content: { application/json: { schema: { $ref: "#/$defs/MemberChange" } } }
      responses:
        "200":
          description: The clan.
          content: { application/json: { schema: { $ref: "#/$defs/ClanPage" } } }
        default: { $ref: "openapi.yaml#/components/responses/Problem" }
    delete:
      operationId: removeClanMember
      summary: Leave, remove a member, or end a request
      description: >-
        409 `hand_over_first` for the only leader. When the last member leaves, the clan is
        disbanded.
      responses:
        "204": { description: Done. }
        default: { $ref: "openapi.yaml#/components/responses/Problem" }
  /clans/{id}/messages:
    parameters: [{ $ref: "openapi.yaml#/components/parameters/Id" }]
    post:
      operationId: sendClanMessage
      summary: Say something to the clan
      description: >-
        403 `not_a_member` or `silenced`.
      parameters: [{ $ref: "openapi.yaml#/components/parameters/IdempotencyKey" }]
      requestBody:
        required: true
        content: { application/json: { schema: { $ref: "talk.yaml#/$defs/NewLobbyMessage" } } }
      responses:
        "201":
          description: On disk, for 30 days.
          content: { application/json: { schema: { $ref: "talk.yaml#/$defs/Message" } } }
        default: { $ref: "openapi.yaml#/components/responses/Problem" }
    get:
      operationId: listClanMessages
      summary: Read the clan's chat
      description: >-
        403 `not_a_member`.
      parameters:
        - { name: cursor, in: query, schema: { type: string } }
        - { name: limit, in: query, schema: { type: integer, minimum: 1, maximum: 100 } }
      responses:
        "200":
          description: One page, the newest first.
          content: { application/json: { schema: { $ref: "talk.yaml#/$defs/MessageList" } } }
        default: { $ref: "openapi.yaml#/components/responses/Problem" }
  /clans/{id}/challenges:
    parameters: [{ $ref: "openapi.yaml#/components/parameters/Id" }]
    post:
      operationId: challengeClan
      summary: Challenge another clan
      description: >-
        For a leader of the clan in the path. 403 `not_welcome`. 409 `already_challenged` or
        `too_many_challenges`.
      parameters: [{ $ref: "openapi.yaml#/components/parameters/IdempotencyKey" }]
      requestBody:
        required: true
        content: { application/json: { schema: { $ref: "#/$defs/NewChallenge" } } }
      responses:
        "201":
          description: It waits for seven days.
          content: { application/json: { schema: { $ref: "#/$defs/ClanMatch" } } }
        default: { $ref: "openapi.yaml#/components/responses/Problem" }
  /clan-matches/{id}:
    parameters: [{ $ref: "openapi.yaml#/components/parameters/Id" }]
    delete:
      operationId: callOffMatch
      summary: Decline or withdraw a challenge
      description: >-
        For a leader of either clan, until the game begins.
      responses:
        "204": { description: It is gone. }
        default: { $ref: "openapi.yaml#/components/responses/Problem" }
  /clan-matches/{id}/accept:
    parameters: [{ $ref: "openapi.yaml#/components/parameters/Id" }]
    post:
      operationId: acceptMatch
      summary: Accept a challenge
      description: >-
        For a leader of the challenged clan.
      responses:
        "200":
          description: Its game begins once both sides are full.
          content: { application/json: { schema: { $ref: "#/$defs/ClanMatch" } } }
        default: { $ref: "openapi.yaml#/components/responses/Problem" }
  /clan-matches/{id}/players:
    parameters: [{ $ref: "openapi.yaml#/components/parameters/Id" }]
    post:
      operationId: takePlaceInMatch
      summary: Take a place on one's clan's side
      description: >-
        409 `side_full`.
      responses:
        "200":
          description: The match.
          content: { application/json: { schema: { $ref: "#/$defs/ClanMatch" } } }
        default: { $ref: "openapi.yaml#/components/responses/Problem" }
  /clan-matches/{id}/players/{user}:
    parameters:
      - { $ref: "openapi.yaml#/components/parameters/Id" }
      - { name: user, in: path, required: true, schema: { type: string } }
    delete:
      operationId: freePlaceInMatch
      summary: Free a place
      description: >-
        For the player, or a leader of its clan.
      responses:
        "200":
          description: The match.
          content: { application/json: { schema: { $ref: "#/$defs/ClanMatch" } } }
        default: { $ref: "openapi.yaml#/components/responses/Problem" }
$defs:
  BannerColour: { type: string, enum: [red, orange, gold, green, teal, blue, purple, black, white] }
  ClanBanner:
    type: object
    required: [field, pattern, trim, emblem]
    properties:
      field: { $ref: "#/$defs/BannerColour" }
      pattern: { type: string, enum: [plain, halves, stripe, cross, saltire, chevron, quarters, waves] }
      trim: { $ref: "#/$defs/BannerColour" }
      emblem: { type: string, enum: [none, tower, crown, star, hex, anchor, swords, tree, moon, flame] }
  NewClan:
    type: object
    required: [name, tag]
    properties:
      name: { type: string, maxLength: 32 }
      tag: { type: string, pattern: "^[A-Za-z0-9]{2,5}$", description: Kept in capitals. }
      about: { type: string, maxLength: 1000 }
      banner: { $ref: "#/$defs/ClanBanner" }
      by_request: { type: boolean, description: A leader must admit each newcomer. }
  ClanChange:
    type: object
    properties:
      name: { type: string, maxLength: 32 }
      tag: { type: string, pattern: "^[A-Za-z0-9]{2,5}$", description: Kept in capitals. }
      about: { type: string, maxLength: 1000 }
      banner: { $ref: "#/$defs/ClanBanner" }
      by_request: { type: boolean, description: A leader must admit each newcomer. }
  Clan:
    type: object
    required:
      [id, name, tag, about, banner, by_request, disbanded, created_at, members, rating, wins, draws, losses]
    properties:
      id: { type: string }
      name: { type: string }
      tag: { type: string }
      about: { type: string }
      banner: { $ref: "#/$defs/ClanBanner" }
      by_request: { type: boolean }
      disbanded: { type: boolean, description: Only past matches and tournaments still name it. }
      created_at: { type: string, format: date-time }
      members: { type: integer }
      rating: { $ref: "accounts.yaml#/$defs/Rating" }
      wins: { type: integer }
      draws: { type: integer }
      losses: { type: integer }
  ClanList:
    type: object
    required: [clans, next]
    properties:
      clans: { type: array, items: { $ref: "#/$defs/Clan" } }
      next: { type: [string, "null"] }
  UsersClan:
    type: object
    required: [clan, leader]
    properties:
      clan: { oneOf: [{ $ref: "#/$defs/Clan" }, { type: "null" }] }
      leader: { type: boolean }
  ClanMember:
    type: object
    required: [user, leader, joined_at]
    properties:
      user: { $ref: "accounts.yaml#/$defs/User" }
      leader: { type: boolean }
      joined_at: { type: string, format: date-time }
  ClanPage:
    type: object
    required: [clan, role, members, applicants, matches]
    properties:
      clan: { $ref: "#/$defs/Clan" }
      role: { type: string, enum: [none, applicant, member, leader], description: The caller's. }
      members:
        description: The leaders in the order of their appointment, and then the others.
        type: array
        items: { $ref: "#/$defs/ClanMember" }
      applicants:
        description: A leader sees all, and anyone else only its own request.
        type: array
        items:
          type: object
          required: [user, asked_at]
          properties:
            user: { $ref: "accounts.yaml#/$defs/User" }
            asked_at: { type: string, format: date-time }
      matches:
        description: The latest 50, with those that are not over first.
        type: array
        items: { $ref: "#/$defs/ClanMatch" }
  MemberChange:
    type: object
    properties:
      leader: { type: boolean }
  NewChallenge:
    type: object
    required: [rival, side_size, game]
    properties:
      rival: { type: string, description: The other clan's id. }
      side_size: { type: integer, minimum: 2, maximum: 6 }
      game: { $ref: "tournaments.yaml#/$defs/GameSettings" }
  ClanMatch:
    type: object
    required: [id, state, created_at, expires_at, side_size, settings, sides, game, winner]
    properties:
      id: { type: string }
      state: { type: string, enum: [proposed, accepted, playing, finished, cancelled] }
      created_at: { type: string, format: date-time }
      expires_at: { type: [string, "null"], format: date-time, description: Null once it has a game. }
      side_size: { type: integer }
      settings: { $ref: "tournaments.yaml#/$defs/GameSettings" }
      sides:
        description: The challenger's, and then the other.
        type: array
        items:
          type: object
          required: [clan, players]
          properties:
            clan: { $ref: "#/$defs/Clan" }
            players: { type: array, items: { $ref: "accounts.yaml#/$defs/User" } }
      game: { type: [string, "null"] }
      winner: { type: [string, "null"], description: A clan's id. }
