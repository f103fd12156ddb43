$schema: https://json-schema.org/draft/2020-12/schema
title: What admins do
paths:
  /site:
    get:
      operationId: getSite
      summary: The server's notice, and whether it takes new players
      security: [{}, { bearer: [] }, { cookie: [] }]
      responses:
        "200":
          description: As it stands.
          content: { application/json: { schema: { $ref: "#/$defs/Site" } } }
        default: { $ref: "openapi.yaml#/components/responses/Problem" }
    patch:
      operationId: changeSite
      summary: Post a notice, or open or close sign-up
      description: >-
        For an admin.
      requestBody:
        required: true
        content: { application/json: { schema: { $ref: "#/$defs/SiteChange" } } }
      responses:
        "200":
          description: As it stands.
          content: { application/json: { schema: { $ref: "#/$defs/Site" } } }
        default: { $ref: "openapi.yaml#/components/responses/Problem" }
  /admin/users:
    get:
      operationId: listAccounts
      summary: List accounts
      parameters:
        - { name: name, in: query, schema: { type: string }, description: A part of it. }
        - { name: cursor, in: query, schema: { type: string } }
        - { name: limit, in: query, schema: { type: integer, maximum: 500 } }
      responses:
        "200":
          description: By name.
          content: { application/json: { schema: { $ref: "#/$defs/AccountList" } } }
        default: { $ref: "openapi.yaml#/components/responses/Problem" }
    post:
      operationId: createAccounts
      summary: Make accounts, each with a one-time sign-in link
      description: >-
        All or none. Each is a guest until its player sets a password. A link lasts a week.
      parameters:
        - $ref: "openapi.yaml#/components/parameters/IdempotencyKey"
      requestBody:
        required: true
        content: { application/json: { schema: { $ref: "#/$defs/NewAccounts" } } }
      responses:
        "201":
          description: In the order given.
          content: { application/json: { schema: { $ref: "#/$defs/MadeAccounts" } } }
        default: { $ref: "openapi.yaml#/components/responses/Problem" }
  /admin/users/{id}:
    parameters:
      - $ref: "openapi.yaml#/components/parameters/Id"
    patch:
      operationId: changeAccount
      summary: Ban or unban an account, or make or unmake an admin
      description: >-
        A ban ends its sign-ins and its bot accounts', and gives their seats stand-ins.
      requestBody:
        required: true
        content: { application/json: { schema: { $ref: "#/$defs/AccountChange" } } }
      responses:
        "200":
          description: As it stands.
          content: { application/json: { schema: { $ref: "#/$defs/Account" } } }
        default: { $ref: "openapi.yaml#/components/responses/Problem" }
  /admin/users/{id}/link:
    parameters:
      - $ref: "openapi.yaml#/components/parameters/Id"
    post:
      operationId: createAccountLink
      summary: Make a one-time link for an account
      description: >-
        It replaces the account's earlier link. One to sign in lasts a week, and one to reset an
        hour.
      requestBody:
        required: true
        content: { application/json: { schema: { $ref: "#/$defs/NewLink" } } }
      responses:
        "201":
          description: Hand it to the player.
          content: { application/json: { schema: { $ref: "#/$defs/Link" } } }
        default: { $ref: "openapi.yaml#/components/responses/Problem" }
  /admin/invitations:
    post:
      operationId: createInvitations
      summary: Make one-time links to sign up with
      requestBody:
        required: true
        content: { application/json: { schema: { $ref: "#/$defs/NewInvitations" } } }
      responses:
        "201":
          description: Each lasts a week.
          content: { application/json: { schema: { $ref: "#/$defs/Invitations" } } }
        default: { $ref: "openapi.yaml#/components/responses/Problem" }
  /admin/games:
    post:
      operationId: createGames
      summary: Create up to 200 games
      description: >-
        All or none.
      parameters:
        - $ref: "openapi.yaml#/components/parameters/IdempotencyKey"
      requestBody:
        required: true
        content: { application/json: { schema: { $ref: "#/$defs/NewGames" } } }
      responses:
        "201":
          description: In the order given.
          content: { application/json: { schema: { $ref: "games.yaml#/$defs/GameList" } } }
        default: { $ref: "openapi.yaml#/components/responses/Problem" }
  /admin/shared-addresses:
    get:
      operationId: listSharedAddresses
      summary: Accounts in one game that have come from one address
      responses:
        "200":
          description: In games that are not over.
          content: { application/json: { schema: { $ref: "#/$defs/SharedAddresses" } } }
        default: { $ref: "openapi.yaml#/components/responses/Problem" }
  /admin/audit:
    get:
      operationId: listAudit
      summary: Every act of an admin
      parameters:
        - { name: cursor, in: query, schema: { type: string } }
        - { name: limit, in: query, schema: { type: integer, maximum: 500 } }
      responses:
        "200":
          description: The newest first.
          content: { application/json: { schema: { $ref: "#/$defs/Audit" } } }
        default: { $ref: "openapi.yaml#/components/responses/Problem" }
  /games/{id}/extend:
    parameters:
      - $ref: "openapi.yaml#/components/parameters/Id"
    post:
      operationId: extendTurn
      summary: Give the open turn more time
      description: >-
        For an admin.
      parameters:
        - $ref: "openapi.yaml#/components/parameters/IdempotencyKey"
      requestBody:
        required: true
        content: { application/json: { schema: { $ref: "#/$defs/Extension" } } }
      responses:
        "200": { $ref: "openapi.yaml#/components/responses/Game" }
        default: { $ref: "openapi.yaml#/components/responses/Problem" }
  /games/{id}/rollback:
    parameters:
      - $ref: "openapi.yaml#/components/parameters/Id"
    post:
      operationId: rollBackGame
      summary: Go back to the start of an earlier turn
      description: >-
        For an admin. That turn opens again with a fresh seed and no orders. 409 `game_over` for a
        cancelled game or a rated result.
      requestBody:
        required: true
        content: { application/json: { schema: { $ref: "#/$defs/Rollback" } } }
      responses:
        "200": { $ref: "openapi.yaml#/components/responses/Game" }
        default: { $ref: "openapi.yaml#/components/responses/Problem" }

$defs:
  SignUp: { type: string, enum: [open, invitation, closed] }
  Site:
    type: object
    required: [sign_up, notice, notice_number, version]
    properties:
      sign_up: { $ref: "#/$defs/SignUp" }
      notice: { type: string, description: "Empty if there is none." }
      notice_number: { type: integer, description: Rises with each notice that is posted. }
      version: { type: string }
  SiteChange:
    type: object
    properties:
      sign_up: { $ref: "#/$defs/SignUp" }
      notice: { type: string, maxLength: 500 }
  Account:
    type: object
    required: [user, banned]
    properties:
      user: { $ref: "accounts.yaml#/$defs/User" }
      banned: { type: boolean }
  AccountList:
    type: object
    required: [users, next]
    properties:
      users: { type: array, items: { $ref: "#/$defs/Account" } }
      next: { type: [string, "null"] }
  AccountChange:
    type: object
    properties:
      banned: { type: boolean }
      admin: { type: boolean }
  NewAccounts:
    type: object
    required: [names]
    properties:
      names: { type: array, maxItems: 500, items: { type: string } }
  MadeAccount:
    type: object
    required: [user, link]
    properties:
      user: { $ref: "accounts.yaml#/$defs/User" }
      link: { type: string }
  MadeAccounts:
    type: object
    required: [users]
    properties:
      users: { type: array, items: { $ref: "#/$defs/MadeAccount" } }
  NewLink:
    type: object
    required: [purpose]
    properties:
      purpose: { type: string, enum: [sign_in, reset] }
  Link:
    type: object
    required: [link]
    properties:
      link: { type: string }
  NewInvitations:
    type: object
    properties:
      count: { type: integer, minimum: 1, maximum: 500 }
  Invitations:
    type: object
    required: [links]
    properties:
      links: { type: array, items: { type: string } }
  NewGames:
    type: object
    required: [games]
    properties:
      games: { type: array, items: { $ref: "games.yaml#/$defs/NewGame" } }
  Extension:
    type: object
    required: [seconds]
    properties:
      seconds: { type: integer, minimum: 5, maximum: 1209600 }
  Rollback:
    type: object
    required: [turn]
    properties:
      turn: { type: integer, minimum: 1 }
  Successor:
    description: "{name} or {computer: true}."
    type: object
    properties:
      name: { type: string }
      computer: { type: boolean }
  SharedAddress:
    type: object
    required: [game, address, users]
    properties:
      game:
        type: object
        required: [id, name]
        properties: { id: { type: string }, name: { type: string } }
      address: { type: string }
      users: { type: array, items: { $ref: "accounts.yaml#/$defs/User" } }
  SharedAddresses:
    type: object
    required: [shared]
    properties:
      shared: { type: array, items: { $ref: "#/$defs/SharedAddress" } }
  AuditEntry:
    type: object
    required: [at, admin, act, game, game_name, detail]
    properties:
      at: { type: string, format: date-time }
      admin: { $ref: "accounts.yaml#/$defs/User" }
      act: { type: string, description: "Such as ban or rollback." }
      game: { type: [string, "null"] }
      game_name: { type: [string, "null"] }
      detail: { type: string }
  Audit:
    type: object
    required: [entries, next]
    properties:
      entries: { type: array, items: { $ref: "#/$defs/AuditEntry" } }
      next: { type: [string, "null"] }
