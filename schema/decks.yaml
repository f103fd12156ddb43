$schema: https://json-schema.org/draft/2020-12/schema
title: Cards and decks
paths:
  /cards:
    get:
      operationId: listCards
      summary: Every card, and the ready decks
      security: [{}, { bearer: [] }, { cookie: [] }]
      parameters:
        - name: version
          in: query
          description: A game's `rules.cards.version`. The newest unless set.
          schema: { type: integer, minimum: 1 }
      responses:
        "200":
          description: A version never changes.
          content: { application/json: { schema: { $ref: "#/$defs/CardList" } } }
        default: { $ref: "openapi.yaml#/components/responses/Problem" }
  /decks/check:
    post:
      operationId: checkDeck
      summary: Say all that is wrong with a deck
      security: [{}, { bearer: [] }, { cookie: [] }]
      requestBody:
        required: true
        content: { application/json: { schema: { $ref: "#/$defs/DeckToCheck" } } }
      responses:
        "200":
          description: A deck with no problem can be saved and played.
          content: { application/json: { schema: { $ref: "#/$defs/DeckProblems" } } }
        default: { $ref: "openapi.yaml#/components/responses/Problem" }
  /me/decks:
    get:
      operationId: listMyDecks
      summary: List one's decks
      responses:
        "200":
          description: The last saved first.
          content: { application/json: { schema: { $ref: "#/$defs/SavedDecks" } } }
        default: { $ref: "openapi.yaml#/components/responses/Problem" }
    post:
      operationId: createDeck
      summary: Keep a deck, of at most 50
      description: 400 names the deck's first problem. 409 `too_many_decks`.
      parameters: [{ $ref: "openapi.yaml#/components/parameters/IdempotencyKey" }]
      requestBody:
        required: true
        content: { application/json: { schema: { $ref: "#/$defs/DeckToKeep" } } }
      responses:
        "201":
          description: Saved.
          content: { application/json: { schema: { $ref: "#/$defs/SavedDeck" } } }
        default: { $ref: "openapi.yaml#/components/responses/Problem" }
  /me/decks/{id}:
    parameters: [{ $ref: "openapi.yaml#/components/parameters/Id" }]
    get:
      operationId: getMyDeck
      summary: Read one of them
      description: 404 `no_such_deck`, also for another's.
      responses:
        "200":
          description: The revision is also the ETag.
          content: { application/json: { schema: { $ref: "#/$defs/SavedDeck" } } }
        default: { $ref: "openapi.yaml#/components/responses/Problem" }
    put:
      operationId: replaceDeck
      summary: Replace it
      description: 412 `stale_revision`. Games for which it was chosen keep it as it was.
      parameters: [{ $ref: "openapi.yaml#/components/parameters/IfMatch" }]
      requestBody:
        required: true
        content: { application/json: { schema: { $ref: "#/$defs/DeckToKeep" } } }
      responses:
        "200":
          description: Saved.
          content: { application/json: { schema: { $ref: "#/$defs/SavedDeck" } } }
        default: { $ref: "openapi.yaml#/components/responses/Problem" }
    delete:
      operationId: deleteDeck
      summary: Delete it
      responses:
        "204": { description: Gone. Safe to repeat. }
        default: { $ref: "openapi.yaml#/components/responses/Problem" }

$defs:
  CardList:
    type: object
    required: [version, deck_size, most_copies, cards, decks]
    properties:
      version: { type: integer }
      deck_size: { type: integer }
      most_copies: { type: integer, description: Of one card in a deck. }
      cards: { type: array, items: { $ref: "formats.yaml#/$defs/Card" } }
      decks: { type: array, items: { $ref: "formats.yaml#/$defs/ReadyDeck" } }
  DeckToCheck:
    type: object
    required: [cards]
    properties: { cards: { $ref: "formats.yaml#/$defs/DeckCards" } }
  DeckProblems:
    type: object
    required: [problems]
    properties:
      problems:
        type: array
        items:
          type: object
          required: [code, message, cards]
          properties:
            code:
              type: string
              enum: [bad_count, good_and_evil, too_many_copies, unknown_card, wrong_size]
            message: { type: string, description: For people. }
            cards: { $ref: "formats.yaml#/$defs/CardIds", description: The known ones at fault. }
  DeckToKeep:
    type: object
    required: [name, cards]
    properties:
      name: { type: string, maxLength: 40 }
      commander: { type: string, description: "It must have the cards, or 409 `deck_not_owned`." }
      cards: { $ref: "formats.yaml#/$defs/DeckCards" }
  SavedDeck:
    type: object
    required: [id, name, revision, updated_at, cards]
    properties:
      id: { type: string }
      name: { type: string }
      revision: { type: integer }
      updated_at: { type: string, format: date-time }
      commander: { type: string, description: "Whose cards it was built from, if anyone's." }
      cards: { $ref: "formats.yaml#/$defs/DeckCards" }
  SavedDecks:
    type: object
    required: [decks]
    properties: { decks: { type: array, items: { $ref: "#/$defs/SavedDeck" } } }
