title: Cards, an expansion. docs/players/cards.md has its rules.
$defs:
  CardsRules:
    type: object
    properties:
      version: { type: integer, description: "Of the cards; see `GET /cards`. The newest unless set." }
      decks:
        description: >-
          `open`: all build from every card, at rank 1. `owned`: each from its commander's cards, with
          their ranks, and the game is not rated.
        type: string
        enum: [open, owned]
  CardsSetup:
    type: object
    properties:
      deck: { $ref: "#/$defs/DeckCards", description: "If it is empty, a ready one at random." }
      ranks: { $ref: "#/$defs/CardRanks", description: "With owned decks, the start sets them." }
  CardsOrder:
    description: Plays a card of the hand. A seat gives at most one in a turn.
    type: object
    required: [type, card, hex]
    properties:
      type: { type: string, const: play }
      card: { $ref: "#/$defs/CardId" }
      hex: { $ref: "../formats.yaml#/$defs/Hex" }
      toward: { $ref: "#/$defs/CardToward" }
  CardsCode: { enum: [bad_toward, not_in_hand, too_many_cards] }
  CardsState:
    type: object
    properties:
      seats:
        type: array
        items:
          type: object
          required: [seat]
          properties:
            seat: { $ref: "../formats.yaml#/$defs/Seat" }
            hand: { $ref: "#/$defs/CardIds" }
            pile: { $ref: "#/$defs/CardIds" }
            used: { $ref: "#/$defs/CardIds" }
            ranks: { $ref: "#/$defs/CardRanks" }
      in_play:
        type: array
        items:
          type: object
          required: [seat, card, hex]
          properties:
            seat: &seat { $ref: "../formats.yaml#/$defs/Seat" }
            card: &card { $ref: "#/$defs/CardId" }
            hex: &hex { $ref: "../formats.yaml#/$defs/Hex" }
            toward: &toward { $ref: "#/$defs/CardToward" }
            turn: &turn { type: integer, description: In which it was played. }
            rank: &rank { type: integer, minimum: 1, maximum: 5 }
            dispelled: &dispelled
              description: The hexes that its shape has lost.
              type: array
              items: { $ref: "../formats.yaml#/$defs/Hex" }
            sprung: &sprung { type: boolean, description: Whether its triggered effects are spent. }
            seen_by:
              description: Under fog, the teams that have seen it, each by its first seat.
              type: array
              items: *seat
  CardsSeen:
    description: The first four lists are the caller's secret, and empty for one who does not play.
    type: object
    required: [hand, pile, used, ranks, in_play, traps]
    properties:
      hand: { $ref: "#/$defs/CardIds" }
      pile: { $ref: "#/$defs/CardIds", description: "What is left to draw, by id." }
      used: { $ref: "#/$defs/CardIds" }
      ranks: { $ref: "#/$defs/CardRanks" }
      in_play: { type: array, items: { $ref: "#/$defs/ShownCard" } }
      traps:
        description: Those of rivals that may still be waiting, somewhere.
        type: array
        items:
          type: object
          required: [seat, turns_left]
          properties: { seat: *seat, turns_left: { type: integer } }
  CardsForecast:
    type: object
    required: [hexes]
    properties:
      hexes: { type: array, items: *hex, description: The shape of the list's card. }
  CardsEvent:
    description: >-
      A trap is `played` for its own team, and `laid` for all. `sprung` is a trap or an effect at
      the next attack.
    type: object
    required: [kind, seat, card]
    properties:
      kind: { type: string, enum: [played, laid, sprung] }
      seat: *seat
      card: { oneOf: [{ $ref: "#/$defs/PlacedCard" }, { type: "null" }] }

  CardId: { type: string, description: Such as `fire-attack`. }
  CardIds: { type: array, items: *card }
  CardToward:
    description: For a ray, the hex next to `hex` that it runs through.
    oneOf: [*hex, { type: "null" }]
  CardRanks:
    description: A card that is not listed has rank 1.
    type: array
    items: { type: object, required: [card, rank], properties: { card: *card, rank: *rank } }
  PlacedCard:
    type: object
    required: [seat, card, hex, toward, turn, rank, dispelled, sprung]
    properties:
      { seat: *seat, card: *card, hex: *hex, toward: *toward, turn: *turn, rank: *rank,
        dispelled: *dispelled, sprung: *sprung }
  ShownCard:
    type: object
    required: [seat, card, hex, toward, turn, rank, dispelled, sprung, turns_left]
    properties:
      { seat: *seat, card: *card, hex: *hex, toward: *toward, turn: *turn, rank: *rank,
        dispelled: *dispelled, sprung: *sprung,
        turns_left: { type: integer, description: Counting the open turn. } }
  DeckCards:
    description: 40 cards, with at most 3 of a kind, and not both good and evil ones.
    type: array
    items:
      type: object
      required: [card, copies]
      additionalProperties: false
      properties: { card: *card, copies: { type: integer } }

  CardsContent:
    description: The file engine/include/hexmarch/cards/content-VERSION.json.
    type: object
    required: [cards, decks]
    additionalProperties: false
    properties:
      cards: { type: array, items: { $ref: "#/$defs/Card" } }
      decks: { type: array, minItems: 1, items: { $ref: "#/$defs/ReadyDeck" } }
  ReadyDeck:
    type: object
    required: [id, cards]
    additionalProperties: false
    properties:
      id: { type: string, pattern: "^[a-z]+$" }
      cards: { $ref: "#/$defs/DeckCards" }
  Card:
    type: object
    required: [id, reach, shape, element, alignment, effects]
    additionalProperties: false
    properties:
      id: { type: string, pattern: "^[a-z]+(-[a-z]+)*$" }
      reach: { type: string, enum: [self, close, range] }
      shape: { type: string, enum: [ball, zone, aura, ray] }
      element: { type: string, enum: &elements [fire, water, wind, earth, vision, void, physical] }
      alignment: { type: string, enum: [good, neutral, evil] }
      effects: { type: array, minItems: 1, items: { $ref: "#/$defs/CardEffect" } }
  CardEffect:
    type: object
    required: [kind]
    additionalProperties: false
    properties:
      kind: { type: string, enum: [aim, cover, strike, toll, landing, sight, ward, dispel] }
      amount: { type: integer, minimum: 0, maximum: 25, description: "Points, shots or armies." }
      against:
        description: The element whose shots a ward stops.
        oneOf: [{ type: string, enum: *elements }, { type: "null" }]
      turns: { type: integer, minimum: 1, maximum: 5, description: 1 unless set. }
      later:
        description: The amount after the first turn, if it differs.
        type: [integer, "null"]
        minimum: 1
        maximum: 25
      trigger: { oneOf: [{ type: string, enum: [trap, attack] }, { type: "null" }] }
