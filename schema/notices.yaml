$schema: https://json-schema.org/draft/2020-12/schema
title: Notices, and the channels that carry them
paths:
  /notifications:
    get:
      operationId: getNotificationAbilities
      summary: What this server can send
      security: [{}]
      responses:
        "200":
          description: Push and webhooks are always there.
          content: { application/json: { schema: { $ref: "#/$defs/Notifications" } } }
        default: { $ref: "openapi.yaml#/components/responses/Problem" }
  /me/notices:
    get:
      operationId: listNotices
      summary: The caller's notices in the page
      description: >-
        The newest first, and 100 at most. One that only asks for something to be done is left out
        once it is done or too late.
      responses:
        "200":
          description: The notices.
          content: { application/json: { schema: { $ref: "#/$defs/NoticeList" } } }
        default: { $ref: "openapi.yaml#/components/responses/Problem" }
  /me/notices/read:
    post:
      operationId: markNoticesRead
      summary: Mark notices as read
      requestBody:
        content: { application/json: { schema: { $ref: "#/$defs/NoticesRead" } } }
      responses:
        "204": { description: Marked. }
        default: { $ref: "openapi.yaml#/components/responses/Problem" }
  /me/channels:
    get:
      operationId: listChannels
      summary: Where the caller is told things
      responses:
        "200":
          description: The first is always the page, whose id is `page`.
          content: { application/json: { schema: { $ref: "#/$defs/ChannelList" } } }
        default: { $ref: "openapi.yaml#/components/responses/Problem" }
    post:
      operationId: addChannel
      summary: Add a channel
      description: >-
        Safe to repeat. An e-mail address is sent a link, and nothing else until it is verified.
        409 `no_mail`, or `too_many_channels` beyond 10.
      requestBody:
        required: true
        content: { application/json: { schema: { $ref: "#/$defs/NewChannel" } } }
      responses:
        "200":
          description: The caller already has this channel, which is left as it was.
          content: { application/json: { schema: { $ref: "#/$defs/Channel" } } }
        "201":
          description: Added.
          content: { application/json: { schema: { $ref: "#/$defs/Channel" } } }
        default: { $ref: "openapi.yaml#/components/responses/Problem" }
  /me/channels/{id}:
    parameters: [{ $ref: "openapi.yaml#/components/parameters/Id" }]
    patch:
      operationId: changeChannel
      summary: Choose what a channel carries
      requestBody:
        required: true
        content: { application/json: { schema: { $ref: "#/$defs/ChannelChange" } } }
      responses:
        "200":
          description: The channel.
          content: { application/json: { schema: { $ref: "#/$defs/Channel" } } }
        default: { $ref: "openapi.yaml#/components/responses/Problem" }
    delete:
      operationId: removeChannel
      summary: Remove a channel, and all that waits for it
      description: Safe to repeat. 409 `page_stays`.
      responses:
        "204": { description: Removed. }
        default: { $ref: "openapi.yaml#/components/responses/Problem" }
  /me/channels/{id}/test:
    parameters: [{ $ref: "openapi.yaml#/components/parameters/Id" }]
    post:
      operationId: testChannel
      summary: Send a test
      description: >-
        Tries once, and waits up to 15 seconds for the receiver. An address that is not verified
        gets a new link instead. 409 `channel_gone`; 429 `receiver_busy`.
      responses:
        "200":
          description: The channel, whose `last_error` is null if the test was taken.
          content: { application/json: { schema: { $ref: "#/$defs/Channel" } } }
        default: { $ref: "openapi.yaml#/components/responses/Problem" }
  /verify-address:
    post:
      operationId: verifyAddress
      summary: Verify an e-mail address
      description: Safe to repeat. 404 `bad_link` after two days, or once a newer link was sent.
      security: [{}]
      requestBody:
        required: true
        content: { application/json: { schema: { $ref: "#/$defs/AddressProof" } } }
      responses:
        "200":
          description: Verified.
          content: { application/json: { schema: { $ref: "#/$defs/MailAddress" } } }
        default: { $ref: "openapi.yaml#/components/responses/Problem" }
  /unsubscribe/{token}:
    parameters: [{ name: token, in: path, required: true, schema: { type: string } }]
    get:
      operationId: openUnsubscribePage
      summary: Go to the page that offers to unsubscribe
      security: [{}]
      responses:
        "303": { description: Nothing is changed. }
        default: { $ref: "openapi.yaml#/components/responses/Problem" }
    post:
      operationId: unsubscribe
      summary: Stop all notices to an e-mail address
      description: >-
        The one-click address of each mail's `List-Unsubscribe` (RFC 8058). Any body is ignored. A
        verified address can still reset a password; one that is not is removed. 404 `bad_link`.
      security: [{}]
      responses:
        "204": { description: Stopped. }
        default: { $ref: "openapi.yaml#/components/responses/Problem" }
  /password-reset:
    post:
      operationId: askForPasswordReset
      summary: Ask for a link that sets a new password
      description: Each account that has verified this address is sent one. 409 `no_mail`.
      security: [{}]
      requestBody:
        required: true
        content: { application/json: { schema: { $ref: "#/$defs/MailAddress" } } }
      responses:
        "204": { description: The same whether or not the address is known. }
        default: { $ref: "openapi.yaml#/components/responses/Problem" }
$defs:
  NoticeKind:
    type: string
    enum:
      - challenge
      - roll_call
      - turn
      - started
      - deadline
      - massing
      - attacked
      - calamity
      - message
      - stand_in
      - announcement
      - game_over
      - club
  SentKind:
    anyOf: [{ $ref: "#/$defs/NoticeKind" }, { enum: [test, trade] }]
  Notifications:
    type: object
    required: [kinds, push_key, email, private_urls]
    properties:
      kinds: { type: array, items: { $ref: "#/$defs/NoticeKind" } }
      push_key: { type: string, description: "The `applicationServerKey`, in base64url." }
      email: { type: boolean }
      private_urls: { type: boolean, description: Channels may be at private addresses. }
  Notice:
    description: All that a turn brings one player is one notice. Its words are plain text.
    type: object
    required: [kind, kinds, title, text, link, at, deadline, game, turn]
    properties:
      kind: { $ref: "#/$defs/SentKind", description: The one that the title names. }
      kinds: { type: array, items: { $ref: "#/$defs/SentKind" } }
      title: { type: string }
      text: { type: string }
      link: { type: string, description: "A whole URL in a webhook, and otherwise a path." }
      at: { type: string, format: date-time }
      deadline: { type: [string, "null"], format: date-time }
      game: { type: [string, "null"] }
      turn: { type: [integer, "null"] }
  PageNotice:
    type: object
    required: [number, read, notice]
    properties:
      number: { type: integer, description: Later notices have higher numbers. }
      read: { type: boolean }
      notice: { $ref: "#/$defs/Notice" }
  NoticeList:
    type: object
    required: [notices, unread]
    properties:
      notices: { type: array, items: { $ref: "#/$defs/PageNotice" } }
      unread: { type: integer }
  NoticesRead:
    description: With neither member, all are read.
    type: object
    properties:
      game:
        description: Only this game's. Notices of its messages that still wait are not sent.
        type: string
      through: { type: integer, description: Only those up to this number. }
  Channel:
    type: object
    required: [id, type, state, label, kinds, last_sent_at, last_error]
    properties:
      id: { type: string }
      type: { type: string, enum: [page, push, email, webhook, discord, slack] }
      state:
        description: "`gone`: the receiver said so, and is never called again."
        type: string
        enum: [unverified, active, gone]
      label: { type: string, description: "As given, or else the e-mail address or URL's host." }
      kinds: { type: array, items: { $ref: "#/$defs/NoticeKind" } }
      last_sent_at: { type: [string, "null"], format: date-time }
      last_error:
        description: Null once something has been sent since.
        type: [object, "null"]
        required: [at, text]
        properties: { at: { type: string, format: date-time }, text: { type: string } }
      secret: { type: string, description: "A webhook's, only in the reply to adding it." }
      address: { type: string, description: "Its URL or e-mail address, only in the account's export." }
  ChannelList:
    type: object
    required: [channels]
    properties: { channels: { type: array, items: { $ref: "#/$defs/Channel" } } }
  NewChannel:
    description: "`email` takes `email`, the others `url`, and `push` also `keys`."
    type: object
    required: [type]
    properties:
      type: { type: string, enum: [push, email, webhook, discord, slack] }
      kinds: { type: array, items: { $ref: "#/$defs/NoticeKind" } }
      email: { type: string, maxLength: 254 }
      password: { type: string, description: "For `email`, the account's own, if it has one." }
      url: { type: string, maxLength: 2000, description: "For push, the subscription's endpoint." }
      label: { type: string, maxLength: 60 }
      keys:
        type: object
        required: [p256dh, auth]
        properties: { p256dh: { type: string }, auth: { type: string } }
  ChannelChange:
    type: object
    required: [kinds]
    properties: { kinds: { type: array, items: { $ref: "#/$defs/NoticeKind" } } }
  AddressProof:
    type: object
    required: [token]
    properties: { token: { type: string } }
  MailAddress:
    type: object
    required: [email]
    properties: { email: { type: string, maxLength: 254 } }
  WebhookBody:
    description: What a webhook is sent, signed by Standard Webhooks.
    type: object
    required: [type, timestamp, data]
    properties:
      type: { type: string, description: "`notice.` and the notice's kind." }
      timestamp: { type: string, format: date-time }
      data: { $ref: "#/$defs/Notice" }
  NoticeEvent:
    description: The signed-in user has a new notice, or has read some elsewhere.
    type: object
    required: [type]
    properties: { type: { const: notice } }
