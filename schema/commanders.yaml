$schema: https://json-schema.org/draft/2020-12/schema
title: Commanders, quests and stakes
paths:
  /me/commanders:
    get:
      operationId: listCommanders
      summary: List one's commanders, with all that they have
      responses:
        "200":
          description: The oldest first.
          content: { application/json: { schema: { $ref: "#/$defs/Roster" } } }
        default: { $ref: "openapi.yaml#/components/responses/Problem" }
    post:
      operationId: createCommander
      summary: Create a commander, of at most 5
      description: >-
        409 `too_many_commanders` or `look_not_owned`.
      parameters:
        - { $ref: "openapi.yaml#/components/parameters/IdempotencyKey" }
      requestBody:
        required: true
        content: { application/json: { schema: { $ref: "#/$defs/NewCommander" } } }
      responses:
        "201":
          description: The first is active.
          content: { application/json: { schema: { $ref: "#/$defs/OwnCommander" } } }
        default: { $ref: "openapi.yaml#/components/responses/Problem" }
  /me/commanders/{id}:
    parameters: [{ $ref: "openapi.yaml#/components/parameters/Id" }]
    patch:
      operationId: changeCommander
      summary: Rename it, change its portrait, or make it the active one
      description: >-
        404 `no_such_commander`, also for another's. 409 `look_not_owned`.
      requestBody:
        required: true
        content: { application/json: { schema: { $ref: "#/$defs/CommanderChange" } } }
      responses:
        "200":
          description: Seats that it already has keep it as it was.
          content: { application/json: { schema: { $ref: "#/$defs/OwnCommander" } } }
        default: { $ref: "openapi.yaml#/components/responses/Problem" }
    delete:
      operationId: deleteCommander
      summary: Delete it, with its gold, cards and decks
      description: >-
        409 `commander_in_use`.
      responses:
        "204": { description: "Gone. Safe to repeat." }
        default: { $ref: "openapi.yaml#/components/responses/Problem" }
  /users/{id}/commander:
    parameters: [{ $ref: "openapi.yaml#/components/parameters/Id" }]
    get:
      operationId: getUsersCommander
      summary: An account's active commander, and the cards that it could trade
      security: [{}, { bearer: [] }, { cookie: [] }]
      responses:
        "200":
          description: The id may be a name.
          content: { application/json: { schema: { $ref: "#/$defs/PublicCommander" } } }
        default: { $ref: "openapi.yaml#/components/responses/Problem" }
  /me/ledger:
    get:
      operationId: listLedger
      summary: Every coin and card that has come or gone
      parameters:
        - { name: cursor, in: query, schema: { type: string } }
        - { name: limit, in: query, schema: { type: integer, minimum: 1, maximum: 200 } }
      responses:
        "200":
          description: The newest first.
          content: { application/json: { schema: { $ref: "#/$defs/LedgerPage" } } }
        default: { $ref: "openapi.yaml#/components/responses/Problem" }
  /games/{id}/stake:
    parameters: [{ $ref: "openapi.yaml#/components/parameters/Id" }]
    put:
      operationId: chooseStake
      summary: Stake a card or gold before the start, or withdraw the stake
      description: >-
        It is held at once. Joining also takes a `stake`. 403 `people_only`; 409 `no_stakes`,
        `no_commander`, `stake_too_small`, `not_enough_gold`, `not_enough_cards`, `card_in_deck`,
        `in_debt` or `already_started`.
      requestBody:
        required: true
        content: { application/json: { schema: { $ref: "#/$defs/StakeChoice" } } }
      responses:
        "200": { $ref: "openapi.yaml#/components/responses/Game" }
        default: { $ref: "openapi.yaml#/components/responses/Problem" }
  /games/{id}/rewards:
    parameters: [{ $ref: "openapi.yaml#/components/parameters/Id" }]
    get:
      operationId: getRewards
      summary: What a game has given the caller, or taken
      responses:
        "200":
          description: For its players.
          content: { application/json: { schema: { $ref: "#/$defs/Rewards" } } }
        default: { $ref: "openapi.yaml#/components/responses/Problem" }
  /quests:
    get:
      operationId: listQuests
      summary: Every quest, and the caller's progress
      security: [{}, { bearer: [] }, { cookie: [] }]
      responses:
        "200":
          description: Each comes after those that it needs.
          content: { application/json: { schema: { $ref: "#/$defs/QuestList" } } }
        default: { $ref: "openapi.yaml#/components/responses/Problem" }
  /quests/{id}/start:
    parameters: [{ $ref: "openapi.yaml#/components/parameters/Id" }]
    post:
      operationId: startQuest
      summary: Start a quest with the active commander
      description: >-
        409 `no_commander` or `quest_locked`.
      responses:
        "201":
          description: Its game, which is the same for as long as one is under way.
          content: { application/json: { schema: { $ref: "games.yaml#/$defs/Game" } } }
        default: { $ref: "openapi.yaml#/components/responses/Problem" }

$defs:
  Portrait:
    description: For each slot, the part of a look's id after the dot. `GET /shop` lists the looks.
    type: object
    required: [skin, hair, hair_colour, face, hat, cloak, banner]
    properties: &portrait
      skin: { type: string }
      hair: { type: string }
      hair_colour: { type: string }
      face: { type: string }
      hat: { type: string }
      cloak: { type: string }
      banner: { type: string }
  PortraitChoice:
    description: A slot that is left out gets its plainest look.
    type: object
    properties: *portrait
  Commander:
    type: object
    required: [id, name, portrait, level, supporter]
    properties:
      id: &id { type: string }
      name: &name { type: string, maxLength: 24 }
      portrait: &shown { $ref: "#/$defs/Portrait" }
      level: &level { type: integer, minimum: 1, maximum: 50 }
      supporter: &supporter { type: boolean, description: Its account has the supporter's badge. }
  OwnCommander:
    type: object
    required:
      [id, name, portrait, level, supporter, active, starter, created_at, experience, level_from,
       level_to, gold, cards]
    properties:
      id: *id
      name: *name
      portrait: *shown
      level: *level
      supporter: *supporter
      active: { type: boolean, description: It takes the account's next seat. }
      starter: &starter { type: string, description: The id of a ready deck. }
      created_at: { type: string, format: date-time }
      experience: { type: integer }
      level_from: { type: integer, description: The experience at which its level began. }
      level_to: { type: [integer, "null"], description: And the next begins. }
      gold:
        type: object
        required: [earned, bought]
        properties: { earned: { type: integer }, bought: { type: integer } }
      cards: { type: array, items: { $ref: "#/$defs/OwnedCard" } }
  OwnedCard:
    description: A kind of card that it has or has played, with its copies from each source.
    type: object
    required: [card, name, price, plays, rank, earned, given, bought]
    properties:
      card: { $ref: "formats.yaml#/$defs/CardId" }
      name: { type: string }
      price: { type: integer, description: "In the shop, and so its worth as a stake." }
      plays: { type: integer }
      rank: { type: integer }
      earned: { type: integer }
      given: { type: integer }
      bought: { type: integer }
  Roster:
    type: object
    required: [commanders, most, looks, debt]
    properties:
      commanders: { type: array, items: { $ref: "#/$defs/OwnCommander" } }
      most: { type: integer }
      looks: { type: array, items: { type: string }, description: Beside the free ones. }
      debt: { type: integer, description: "In gold, after a refund." }
  NewCommander:
    type: object
    required: [name, starter]
    properties: { name: *name, starter: *starter, portrait: { $ref: "#/$defs/PortraitChoice" } }
  CommanderChange:
    type: object
    properties:
      name: *name
      portrait: { $ref: "#/$defs/PortraitChoice" }
      active: { type: boolean, description: "If true, it becomes the active one." }
  PublicCommander:
    type: object
    required: [commander, tradable]
    properties:
      commander: { oneOf: [{ $ref: "#/$defs/Commander" }, { type: "null" }] }
      tradable: { $ref: "formats.yaml#/$defs/DeckCards" }
  LedgerEntry:
    type: object
    required: [at, commander, kind, item, source, amount, cause, game]
    properties:
      at: { type: string, format: date-time }
      commander:
        description: "Null for looks, the badge and a debt, which are the account's."
        type: [object, "null"]
        required: [id, name]
        properties: { id: *id, name: *name }
      kind: { type: string, enum: [gold, card, look, badge, debt] }
      item: { type: [string, "null"], description: The id of a card or a look. }
      source:
        description: >-
          Only what is `earned` can be traded or staked. What is `given` cannot be sold either.
          `bought` is gold that money paid for, and all that comes of it.
        type: string
        enum: [earned, given, bought]
      amount: { type: integer, description: Negative if it left. }
      cause:
        type: string
        enum:
          [start, game, level, quest, buy, sell, trade, stake, stake_returned, stake_won, cash,
           cash_returned, purchase, refund, repayment, deletion]
      game: { type: [string, "null"] }
  LedgerPage:
    type: object
    required: [entries, next]
    properties:
      entries: { type: array, items: { $ref: "#/$defs/LedgerEntry" } }
      next: { type: [string, "null"], description: The `cursor` of the next page. }
  StakeTerms:
    description: Players may stake, and the game is not rated.
    type: object
    properties:
      least: { type: integer, minimum: 1, maximum: 100000, description: A stake's least worth. }
  StakeChoice:
    description: "One card, or gold. With neither, there is no stake."
    type: object
    properties:
      card: { $ref: "formats.yaml#/$defs/CardId" }
      gold: { type: integer, minimum: 1, maximum: 100000 }
  Stake:
    type: object
    properties:
      seat: { type: integer, description: Left out while seats are secret. }
      card: { $ref: "formats.yaml#/$defs/CardId" }
      name: { type: string, description: The card's. }
      gold: { type: integer }
  Stakes:
    type: object
    required: [least, held]
    properties:
      least: { type: integer }
      held: { type: array, items: { $ref: "#/$defs/Stake" } }
  Rewards:
    type: object
    required: [experience, percent, least_turns, entries, commander]
    properties:
      experience: { type: integer }
      percent:
        description: Of the full reward. Null if the game has not paid the caller.
        type: [integer, "null"]
      least_turns: { type: integer, description: In which a player must give orders to be paid. }
      entries: { type: array, items: { $ref: "#/$defs/LedgerEntry" } }
      commander:
        description: The seat's, as it is now.
        oneOf: [{ $ref: "#/$defs/OwnCommander" }, { type: "null" }]
  PastReward:
    type: object
    required: [at, experience, percent, quest]
    properties:
      at: { type: string, format: date-time }
      experience: { type: integer }
      percent: { type: integer }
      quest: { type: [string, "null"] }
  Quest:
    type: object
    required:
      [id, giver, place, after, goal, reward, seats, skill, rules, state, game, name, brief, hint,
       thanks]
    properties:
      id: *id
      giver: { type: string, enum: [marshal, seer, steward, captain, warden, queen] }
      place: { $ref: "formats.yaml#/$defs/Hex", description: On the campaign's map. }
      after: { type: array, items: *id, description: All of these must be won first. }
      goal:
        type: object
        required: [kind, amount]
        properties:
          kind:
            description: >-
              An outright win, or a siege held, meets any. At the turn limit, `lead` needs first
              place, and `supply` that amount.
            type: string
            enum: [conquer, lead, supply]
          amount: { type: integer }
      reward:
        type: object
        required: [experience, gold, cards, look]
        properties:
          experience: { type: integer }
          gold: { type: integer }
          cards: { $ref: "formats.yaml#/$defs/DeckCards" }
          look: { type: [string, "null"] }
      seats: { type: integer }
      skill: { $ref: "games.yaml#/$defs/Skill" }
      rules: { $ref: "formats.yaml#/$defs/Ruleset" }
      state: { type: string, enum: [locked, open, won] }
      game: { type: [string, "null"], description: The caller's game of it that is under way. }
      name: { type: string }
      brief: { type: string }
      hint: { type: string }
      thanks: { type: string }
  QuestList:
    type: object
    required: [quests]
    properties: { quests: { type: array, items: { $ref: "#/$defs/Quest" } } }
