$schema: https://json-schema.org/draft/2020-12/schema
title: Messages, signals, muting and reports
paths:
  /games/{id}/messages:
    parameters: [{ $ref: "openapi.yaml#/components/parameters/Id" }]
    post:
      operationId: sendMessage
      summary: Say something to all, to one's team, or to some seats
      description: >-
        403 `not_a_player`, `no_talk`, `signals_only` or `silenced`; 409 `no_team`, or `not_started`
        in an anonymous game; 422 `no_such_player` or `oneself`.
      parameters: [{ $ref: "openapi.yaml#/components/parameters/IdempotencyKey" }]
      requestBody:
        required: true
        content: { application/json: { schema: { $ref: "#/$defs/NewMessage" } } }
      responses:
        "201":
          description: On disk.
          content: { application/json: { schema: { $ref: "#/$defs/Message" } } }
        default: { $ref: "openapi.yaml#/components/responses/Problem" }
    get:
      operationId: listMessages
      summary: Read a game's messages and signals
      description: >-
        Onlookers get what was said to all, and 403 `under_fog` while a game with fog is under way.
      security: [{}, { bearer: [] }, { cookie: [] }]
      parameters:
        - { name: audience, in: query, schema: { $ref: "#/$defs/Audience" } }
        - { name: with, in: query, schema: { type: integer }, description: From this seat or to it. }
        - { name: cursor, in: query, schema: { type: string } }
        - { name: limit, in: query, schema: { type: integer, minimum: 1, maximum: 100 } }
      responses:
        "200":
          description: One page, the newest first.
          content: { application/json: { schema: { $ref: "#/$defs/MessageList" } } }
        default: { $ref: "openapi.yaml#/components/responses/Problem" }
  /games/{id}/messages/read:
    parameters: [{ $ref: "openapi.yaml#/components/parameters/Id" }]
    put:
      operationId: markMessagesRead
      summary: Mark a message and all before it as read
      requestBody:
        required: true
        content: { application/json: { schema: { $ref: "#/$defs/ReadMark" } } }
      responses:
        "204": { description: The mark never goes back. }
        default: { $ref: "openapi.yaml#/components/responses/Problem" }
  /games/{id}/signals:
    parameters: [{ $ref: "openapi.yaml#/components/parameters/Id" }]
    post:
      operationId: sendSignal
      summary: Send a signal
      description: >-
        Refused as a message is, but never with `signals_only`; also 409 `not_started`,
        `game_over` or `out_of_game`.
      parameters: [{ $ref: "openapi.yaml#/components/parameters/IdempotencyKey" }]
      requestBody:
        required: true
        content: { application/json: { schema: { $ref: "#/$defs/NewSignal" } } }
      responses:
        "201":
          description: On disk, and among the game's messages.
          content: { application/json: { schema: { $ref: "#/$defs/Message" } } }
        default: { $ref: "openapi.yaml#/components/responses/Problem" }
    get:
      operationId: listSignals
      summary: The signals that the map shows as beacons
      security: [{}, { bearer: [] }, { cookie: [] }]
      responses:
        "200":
          description: Each seat's last three of this turn and the one before, the newest first.
          content: { application/json: { schema: { $ref: "#/$defs/SignalList" } } }
        default: { $ref: "openapi.yaml#/components/responses/Problem" }
  /lobby/messages:
    post:
      operationId: sendLobbyMessage
      summary: Say something in the lobby
      description: >-
        403 `silenced`.
      parameters: [{ $ref: "openapi.yaml#/components/parameters/IdempotencyKey" }]
      requestBody:
        required: true
        content: { application/json: { schema: { $ref: "#/$defs/NewLobbyMessage" } } }
      responses:
        "201":
          description: On disk, for 30 days.
          content: { application/json: { schema: { $ref: "#/$defs/Message" } } }
        default: { $ref: "openapi.yaml#/components/responses/Problem" }
    get:
      operationId: listLobbyMessages
      summary: Read the lobby's chat
      security: [{}, { bearer: [] }, { cookie: [] }]
      parameters:
        - { name: cursor, in: query, schema: { type: string } }
        - { name: limit, in: query, schema: { type: integer, minimum: 1, maximum: 100 } }
      responses:
        "200":
          description: One page, the newest first.
          content: { application/json: { schema: { $ref: "#/$defs/MessageList" } } }
        default: { $ref: "openapi.yaml#/components/responses/Problem" }
  /me/unread:
    get:
      operationId: countUnread
      summary: Count one's unread messages
      responses:
        "200":
          description: Only the games that have some.
          content: { application/json: { schema: { $ref: "#/$defs/UnreadList" } } }
        default: { $ref: "openapi.yaml#/components/responses/Problem" }
  /me/ignored:
    get:
      operationId: listIgnored
      summary: List whom one has muted or blocked
      responses:
        "200":
          description: The newest first.
          content: { application/json: { schema: { $ref: "#/$defs/IgnoredList" } } }
        default: { $ref: "openapi.yaml#/components/responses/Problem" }
    post:
      operationId: ignore
      summary: Mute or block an account, or mute a seat
      description: >-
        Safe to repeat. 409 `too_many_ignored` past 500; 422 `no_such_user`, `no_such_player` or
        `oneself`.
      requestBody:
        required: true
        content: { application/json: { schema: { $ref: "#/$defs/NewIgnored" } } }
      responses:
        "200":
          description: The entry, new or changed. The other is not told.
          content: { application/json: { schema: { $ref: "#/$defs/Ignored" } } }
        default: { $ref: "openapi.yaml#/components/responses/Problem" }
  /me/ignored/{id}:
    parameters: [{ $ref: "openapi.yaml#/components/parameters/Id" }]
    delete:
      operationId: stopIgnoring
      summary: Take an entry off that list
      responses:
        "204": { description: Gone. What it hid can be read again. }
        default: { $ref: "openapi.yaml#/components/responses/Problem" }
  /reports:
    post:
      operationId: fileReport
      summary: Report a message, an account or a seat to the admins
      description: >-
        409 `too_many_reports` while 20 of one's own are open; 422 `no_such_message`,
        `no_such_user`, `no_such_player` or `oneself`.
      parameters: [{ $ref: "openapi.yaml#/components/parameters/IdempotencyKey" }]
      requestBody:
        required: true
        content: { application/json: { schema: { $ref: "#/$defs/NewComplaint" } } }
      responses:
        "201":
          description: Filed.
          content: { application/json: { schema: { $ref: "#/$defs/ComplaintFiled" } } }
        default: { $ref: "openapi.yaml#/components/responses/Problem" }
  /admin/reports:
    get:
      operationId: listReports
      summary: List reports
      parameters:
        - name: status
          in: query
          description: "`silenced` gives the handled ones whose silence still holds."
          schema: { type: string, enum: [open, handled, silenced] }
        - { name: cursor, in: query, schema: { type: string } }
        - { name: limit, in: query, schema: { type: integer, minimum: 1, maximum: 100 } }
      responses:
        "200":
          description: One page, the newest first.
          content: { application/json: { schema: { $ref: "#/$defs/ComplaintList" } } }
        default: { $ref: "openapi.yaml#/components/responses/Problem" }
  /admin/reports/{id}:
    parameters: [{ $ref: "openapi.yaml#/components/parameters/Id" }]
    put:
      operationId: ruleOnReport
      summary: Dismiss or uphold a report
      description: >-
        Safe to repeat. 404 `no_such_report`; 409 `already_handled` for a different ruling.
      requestBody:
        required: true
        content: { application/json: { schema: { $ref: "#/$defs/NewRuling" } } }
      responses:
        "200":
          description: Carried out, and in the audit log.
          content: { application/json: { schema: { $ref: "#/$defs/Complaint" } } }
        default: { $ref: "openapi.yaml#/components/responses/Problem" }
  /admin/reports/{id}/silence:
    parameters: [{ $ref: "openapi.yaml#/components/parameters/Id" }]
    delete:
      operationId: liftSilence
      summary: Lift the silence that a report's ruling imposed
      description: Safe to repeat. 404 `no_such_report`.
      responses:
        "204": { description: It no longer holds. }
        default: { $ref: "openapi.yaml#/components/responses/Problem" }
$defs:
  Audience: { type: string, enum: [all, team, private] }
  SignalCode: { type: string, enum: [MAYDAY, ASSIST, SELLING, BUYING, MEDICAL, BOUNTY] }
  Addressees:
    description: Makes it private. With neither this nor `team`, it is for all.
    type: array
    minItems: 1
    maxItems: 50
    items: { $ref: "formats.yaml#/$defs/Seat" }
  ReplyTo:
    description: >-
      A message's id, in place of `to`. It is for that message's sender and addressees, and gets 409
      `player_left` if one of them no longer has its seat.
    type: string
  Addressee:
    description: Whoever held the seat when the message was sent.
    type: object
    required: [seat, name, user, left]
    properties:
      seat: { type: integer }
      name: { type: string }
      user: { type: [string, "null"] }
      tag: { type: string }
      left: { type: boolean, description: It no longer has that seat. }
  NewMessage:
    type: object
    required: [text]
    properties:
      text: { type: string, maxLength: 2000, description: At most 30 lines. }
      to: { $ref: "#/$defs/Addressees" }
      team: { type: boolean, description: For the sender's teammates. }
      reply_to: { $ref: "#/$defs/ReplyTo" }
  NewSignal:
    type: object
    required: [code, hex]
    properties:
      code: { $ref: "#/$defs/SignalCode" }
      hex: { $ref: "formats.yaml#/$defs/Hex" }
      text: { type: string, pattern: "^[A-Z]{0,14}$" }
      to: { $ref: "#/$defs/Addressees" }
      team: { type: boolean, description: For the sender's teammates. }
      reply_to: { $ref: "#/$defs/ReplyTo" }
  NewLobbyMessage:
    type: object
    required: [text]
    properties:
      text: { type: string, maxLength: 500, description: At most 30 lines. }
  Signal:
    type: object
    required: [code, hex]
    properties:
      code: { $ref: "#/$defs/SignalCode" }
      hex: { $ref: "formats.yaml#/$defs/Hex" }
  Message:
    type: object
    required:
      [id, seat, name, user, left, text, signal, audience, to, addressees, turn, sent_at, mine,
       unread, removed]
    properties:
      id: { type: string }
      seat: { type: [integer, "null"], description: The sender's. Null in the lobby. }
      name: { type: string, description: The sender's. Masked while a game is anonymous. }
      user: { type: [string, "null"], description: The sender's id. Null while a game is anonymous. }
      tag: { type: string, description: Of the sender's clan. Left out while a game is anonymous. }
      left: { type: boolean, description: The sender no longer has that seat. }
      text: { type: string }
      signal: { oneOf: [{ $ref: "#/$defs/Signal" }, { type: "null" }] }
      audience: { $ref: "#/$defs/Audience" }
      to:
        description: The seats that it was for, without the sender's. Null if it is for all.
        type: [array, "null"]
        items: { $ref: "formats.yaml#/$defs/Seat" }
      addressees: { type: array, items: { $ref: "#/$defs/Addressee" } }
      turn: { type: [integer, "null"], description: 0 before the start. Null in the lobby. }
      sent_at: { type: string, format: date-time }
      mine: { type: boolean }
      unread: { type: boolean, description: Only ever true for a player of its game. }
      removed: { type: boolean, description: An admin has erased its text. }
  MessageList:
    type: object
    required: [messages, next]
    properties:
      messages: { type: array, items: { $ref: "#/$defs/Message" } }
      next: { type: [string, "null"], description: The cursor of the older ones. }
  SignalList:
    type: object
    required: [signals]
    properties:
      signals: { type: array, items: { $ref: "#/$defs/Message" } }
  ReadMark:
    type: object
    required: [through]
    properties:
      through: { type: string, description: A message's id. }
  Unread:
    type: object
    required: [game, count, direct]
    properties:
      game: { type: string }
      count: { type: integer }
      direct: { type: integer, description: How many of them are team or private messages. }
  UnreadList:
    type: object
    required: [games]
    properties:
      games: { type: array, items: { $ref: "#/$defs/Unread" } }
  Named:
    type: [object, "null"]
    required: [id, name]
    properties: { id: { type: string }, name: { type: string } }
  NewIgnored:
    description: Either `user`, or `game` with `seat`. Only the second works in an anonymous game.
    type: object
    properties:
      user: { type: string, description: An id or a name. }
      block: { type: boolean, description: Also keeps the user out of the games that one creates. }
      game: { type: string }
      seat: { $ref: "formats.yaml#/$defs/Seat" }
  Ignored:
    type: object
    required: [id, block, user, game, seat]
    properties:
      id: { type: string }
      block: { type: boolean }
      user: { $ref: "#/$defs/Named" }
      game: { $ref: "#/$defs/Named" }
      seat: { type: [integer, "null"] }
  IgnoredList:
    type: object
    required: [ignored]
    properties:
      ignored: { type: array, items: { $ref: "#/$defs/Ignored" } }
  NewComplaint:
    description: A reason, and one of `message`, `user`, `subject`, or `game` with `seat`.
    type: object
    required: [reason]
    properties:
      reason: { type: string, maxLength: 1000 }
      message: { type: string, description: The id of a message that the caller may read. }
      subject: { $ref: "#/$defs/Subject" }
      user: { type: string, description: An id or a name. }
      game: { type: string }
      seat: { $ref: "formats.yaml#/$defs/Seat" }
  ComplaintFiled:
    type: object
    required: [id]
    properties: { id: { type: string } }
  Party:
    description: While its game is anonymous, admins too see only the seat.
    type: object
    required: [seat, name, user]
    properties:
      seat: { type: [integer, "null"] }
      name: { type: string }
      user: { type: [string, "null"] }
      tag: { type: string }
  Subject:
    description: Something that a user made and named.
    type: object
    required: [kind, id]
    properties: { kind: { type: string, enum: [clan, tournament, map] }, id: { type: string } }
  Judgement: { type: string, enum: [dismissed, upheld] }
  NewRuling:
    type: object
    required: [outcome]
    properties:
      outcome: { $ref: "#/$defs/Judgement" }
      note: { type: string, maxLength: 1000, description: For admins alone. }
      remove:
        description: Erases the message, takes the map down, or gives the clan or tournament a plain name.
        type: boolean
      silence_hours:
        description: >-
          The accused cannot talk for so long: in the report's game if that is still anonymous, and
          otherwise everywhere but in anonymous games.
        type: integer
        minimum: 0
        maximum: 8760
  Complaint:
    type: object
    required: [id, created_at, reason, game, reporter, accused, quote, subject, ruling]
    properties:
      id: { type: string }
      created_at: { type: string, format: date-time }
      reason: { type: string }
      game: { $ref: "#/$defs/Named" }
      reporter: { $ref: "#/$defs/Party" }
      accused: { $ref: "#/$defs/Party" }
      quote: { type: [string, "null"], description: "The reported message, as it was." }
      subject: { oneOf: [{ $ref: "#/$defs/Subject" }, { type: "null" }] }
      ruling:
        description: Null while it is open.
        type: [object, "null"]
        required: [outcome, note, remove, silence_hours, silenced_until, by, at]
        properties:
          outcome: { $ref: "#/$defs/Judgement" }
          note: { type: string }
          remove: { type: boolean }
          silence_hours: { type: integer }
          silenced_until:
            description: Null if there was no silence, or it has been lifted.
            type: [string, "null"]
            format: date-time
          by: { type: [string, "null"], description: The admin's name. }
          at: { type: string, format: date-time }
  ComplaintList:
    type: object
    required: [reports, next, open]
    properties:
      reports: { type: array, items: { $ref: "#/$defs/Complaint" } }
      next: { type: [string, "null"] }
      open: { type: integer, description: How many are open in all. }
  ExportedMessage:
    type: object
    required: [game, seat, name, user, left, text, signal, audience, to, addressees, sent_at, removed]
    properties:
      game: { type: [string, "null"] }
      seat: { type: [integer, "null"] }
      name: { type: string }
      user: { type: [string, "null"] }
      tag: { type: string }
      clan: { type: string }
      left: { type: boolean }
      text: { type: string }
      signal: { oneOf: [{ $ref: "#/$defs/Signal" }, { type: "null" }] }
      audience: { $ref: "#/$defs/Audience" }
      to: { type: [array, "null"], items: { $ref: "formats.yaml#/$defs/Seat" } }
      addressees: { type: array, items: { $ref: "#/$defs/Addressee" } }
      sent_at: { type: string, format: date-time }
      removed: { type: boolean }
  ExportedReport:
    type: object
    required: [id, created_at, reason, game, reporter, accused, quote, outcome]
    properties:
      id: { type: string }
      created_at: { type: string, format: date-time }
      reason: { type: string }
      game: { $ref: "#/$defs/Named" }
      reporter: { $ref: "#/$defs/Party" }
      accused: { $ref: "#/$defs/Party" }
      quote: { type: [string, "null"] }
      subject: { oneOf: [{ $ref: "#/$defs/Subject" }, { type: "null" }] }
      outcome: { oneOf: [{ $ref: "#/$defs/Judgement" }, { type: "null" }] }
  TalkExport:
    type: object
    required: [messages, received, ignored, reports, silences]
    properties:
      messages:
        description: All that the user has said, the oldest first.
        type: array
        items: { $ref: "#/$defs/ExportedMessage" }
      received:
        description: The team and private messages that were for the user.
        type: array
        items: { $ref: "#/$defs/ExportedMessage" }
      ignored: { type: array, items: { $ref: "#/$defs/Ignored" } }
      reports: { type: array, items: { $ref: "#/$defs/ExportedReport" } }
      silences:
        type: array
        items:
          type: object
          required: [game, until]
          properties:
            game: { type: [string, "null"] }
            until: { type: string, format: date-time }
  MessageEvent:
    description: >-
      `posted` and `removed` reach the players who may read the message without their watching, and
      whoever watches its game or the lobby and may read it; so one can come twice. `read` and
      `ignored` tell a user's own sockets that its read mark or its list of ignored has changed.
    type: object
    required: [type, what]
    properties:
      type: { const: message }
      what: { type: string, enum: [posted, removed, read, ignored] }
      game: { type: string, description: "Missing for the lobby, and for `ignored`." }
      clan: { type: string, description: "For a clan's chat, which reaches only its members." }
      id: { type: string, description: The message's. }
