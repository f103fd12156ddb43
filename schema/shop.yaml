$schema: https://json-schema.org/draft/2020-12/schema
title: The shop, trades and payments
paths:
  /shop:
    get:
      operationId: getShop
      summary: What the shop sells and buys, and its prices
      security: [{}, { bearer: [] }, { cookie: [] }]
      responses:
        "200":
          description: The prices are fixed.
          content: { application/json: { schema: { $ref: "#/$defs/Shop" } } }
        default: { $ref: "openapi.yaml#/components/responses/Problem" }
  /me/commanders/{id}/buy:
    parameters: [{ $ref: "openapi.yaml#/components/parameters/Id" }]
    post:
      operationId: buyInShop
      summary: Buy a card or a look for gold
      description: >-
        409 `not_enough_gold`, `in_debt`, `already_owned` or `not_for_sale`.
      parameters:
        - { $ref: "openapi.yaml#/components/parameters/IdempotencyKey" }
      requestBody:
        required: true
        content: { application/json: { schema: { $ref: "#/$defs/Buying" } } }
      responses:
        "200":
          description: The buyer, as it now is.
          content: { application/json: { schema: { $ref: "commanders.yaml#/$defs/OwnCommander" } } }
        default: { $ref: "openapi.yaml#/components/responses/Problem" }
  /me/commanders/{id}/sell:
    parameters: [{ $ref: "openapi.yaml#/components/parameters/Id" }]
    post:
      operationId: sellToShop
      summary: Sell a card for gold
      description: >-
        409 `not_enough_cards` or `card_in_deck`.
      parameters:
        - { $ref: "openapi.yaml#/components/parameters/IdempotencyKey" }
      requestBody:
        required: true
        content: { application/json: { schema: { $ref: "#/$defs/Selling" } } }
      responses:
        "200":
          description: The seller, as it now is.
          content: { application/json: { schema: { $ref: "commanders.yaml#/$defs/OwnCommander" } } }
        default: { $ref: "openapi.yaml#/components/responses/Problem" }
  /me/trades:
    get:
      operationId: listTrades
      summary: The open offers, one's own and others'
      responses:
        "200":
          description: The newest 100.
          content: { application/json: { schema: { $ref: "#/$defs/TradeList" } } }
        default: { $ref: "openapi.yaml#/components/responses/Problem" }
    post:
      operationId: offerTrade
      summary: Offer a trade to another account's active commander
      description: >-
        To make an offer is to confirm it. 403 `people_only`; 409 `not_enough_gold`,
        `not_enough_cards`, `in_debt` or `too_many_trades`.
      parameters:
        - { $ref: "openapi.yaml#/components/parameters/IdempotencyKey" }
      requestBody:
        required: true
        content: { application/json: { schema: { $ref: "#/$defs/NewTrade" } } }
      responses:
        "201":
          description: Nothing is held meanwhile.
          content: { application/json: { schema: { $ref: "#/$defs/Trade" } } }
        default: { $ref: "openapi.yaml#/components/responses/Problem" }
  /me/trades/{id}:
    parameters: [{ $ref: "openapi.yaml#/components/parameters/Id" }]
    put:
      operationId: changeTrade
      summary: Change an offer, from either side
      description: >-
        The other side must then confirm. 404 `no_such_trade`; 412 `stale_revision`.
      requestBody:
        required: true
        content: { application/json: { schema: { $ref: "#/$defs/TradeChange" } } }
      responses:
        "200":
          description: Changed.
          content: { application/json: { schema: { $ref: "#/$defs/Trade" } } }
        default: { $ref: "openapi.yaml#/components/responses/Problem" }
    delete:
      operationId: dropTrade
      summary: Withdraw or decline it
      responses:
        "204": { description: "Gone. Safe to repeat." }
        default: { $ref: "openapi.yaml#/components/responses/Problem" }
  /me/trades/{id}/confirm:
    parameters: [{ $ref: "openapi.yaml#/components/parameters/Id" }]
    post:
      operationId: confirmTrade
      summary: Accept the very offer that one has seen
      description: >-
        412 `stale_revision`; 409 `own_offer`, `offer_not_covered`, or a code for what the caller
        lacks.
      requestBody:
        required: true
        content: { application/json: { schema: { $ref: "#/$defs/TradeConfirmation" } } }
      responses:
        "204": { description: "All of it has changed hands. Safe to repeat." }
        default: { $ref: "openapi.yaml#/components/responses/Problem" }
  /me/purchases:
    get:
      operationId: listMyPurchases
      summary: One's purchases for money
      parameters:
        - { name: cursor, in: query, schema: { type: string } }
        - { name: limit, in: query, schema: { type: integer, minimum: 1, maximum: 200 } }
      responses:
        "200":
          description: The newest first.
          content: { application/json: { schema: { $ref: "#/$defs/PurchasePage" } } }
        default: { $ref: "openapi.yaml#/components/responses/Problem" }
    post:
      operationId: beginPurchase
      summary: Open a checkout at Stripe
      description: >-
        It grants nothing. 404 while payments are off; 403 `people_only`; 409 `already_owned` or
        `no_checkout`.
      parameters:
        - { $ref: "openapi.yaml#/components/parameters/IdempotencyKey" }
      requestBody:
        required: true
        content: { application/json: { schema: { $ref: "#/$defs/NewPurchase" } } }
      responses:
        "201":
          description: Send the buyer to its `url`.
          content: { application/json: { schema: { $ref: "#/$defs/Checkout" } } }
        default: { $ref: "openapi.yaml#/components/responses/Problem" }
  /admin/purchases:
    get:
      operationId: listPurchases
      summary: Everybody's purchases for money
      parameters:
        - { name: cursor, in: query, schema: { type: string } }
        - { name: limit, in: query, schema: { type: integer, minimum: 1, maximum: 200 } }
      responses:
        "200":
          description: The newest first.
          content: { application/json: { schema: { $ref: "#/$defs/PurchasePage" } } }
        default: { $ref: "openapi.yaml#/components/responses/Problem" }
  /stripe/events:
    post:
      operationId: receiveStripeEvent
      summary: The webhook for Stripe's events
      description: >-
        The body is as Stripe sends it. 400 `bad_signature`; 404 while payments are off.
      security: [{}, { bearer: [] }, { cookie: [] }]
      parameters:
        - { name: Stripe-Signature, in: header, required: true, schema: { type: string } }
      responses:
        "204": { description: "It is on disk, or concerns no purchase." }
        default: { $ref: "openapi.yaml#/components/responses/Problem" }

$defs:
  Shop:
    type: object
    required: [cards, looks]
    properties:
      cards:
        type: array
        items:
          type: object
          required: [card, price, offer]
          properties:
            card: &card { $ref: "formats.yaml#/$defs/CardId" }
            price: { type: integer }
            offer: { type: integer, description: What the shop pays for it. }
      looks:
        type: array
        items:
          type: object
          required: [id, price]
          properties:
            id: { type: string, description: Such as `hat.crown`. }
            price: { type: [integer, "null"], description: "0 if it is free; null if a quest gives it." }
      payments:
        description: Left out while payments are off.
        type: object
        required: [currency, units, products]
        properties:
          currency: &currency { type: string, description: Such as `usd`. }
          units: &units { type: integer, description: A price divided by this is in the currency. }
          products:
            type: array
            items:
              type: object
              required: [id, gold, price]
              properties:
                id: { type: string }
                gold: &gold { type: integer, description: 0 for the supporter's badge. }
                price: { type: integer }
  Buying:
    description: One card, or one look.
    type: object
    properties:
      card: *card
      bought:
        description: If true, bought gold pays first, and the card is then a bought one.
        type: boolean
      look: { type: string, description: Bought gold pays first. }
  Selling:
    type: object
    required: [card]
    properties:
      card: *card
      bought: { type: boolean, description: "If true, a bought copy goes, for bought gold." }
  Goods:
    type: object
    required: [gold, cards]
    properties: &goods
      gold: { type: integer, minimum: 0, maximum: 100000 }
      cards: { $ref: "formats.yaml#/$defs/DeckCards", description: At most 12 kinds. }
  GoodsChoice: { type: object, properties: *goods }
  NewTrade:
    type: object
    required: [commander, to]
    properties:
      commander: { type: string, description: The caller's. }
      to: { type: string, description: An account's name. }
      give: &choice { $ref: "#/$defs/GoodsChoice" }
      get: *choice
  TradeChange:
    type: object
    required: [revision]
    properties: { revision: &seen { type: integer, description: The one that was seen. }, give: *choice, get: *choice }
  TradeConfirmation:
    type: object
    required: [revision]
    properties: { revision: *seen }
  Trade:
    description: As the caller sees it.
    type: object
    required: [id, revision, offered_at, expires_at, confirmed, commander, with, give, get]
    properties:
      id: { type: string }
      revision: { type: integer }
      offered_at: { type: string, format: date-time }
      expires_at: { type: string, format: date-time }
      confirmed: { type: boolean, description: "By the caller, who made this revision." }
      commander: { type: string, description: The id of the caller's. }
      with:
        type: object
        required: [user, commander, portrait]
        properties:
          user: { $ref: "accounts.yaml#/$defs/User" }
          commander: { type: string, description: Its name. }
          portrait: { $ref: "commanders.yaml#/$defs/Portrait" }
      give: { $ref: "#/$defs/Goods" }
      get: { $ref: "#/$defs/Goods" }
  TradeList:
    type: object
    required: [trades]
    properties: { trades: { type: array, items: { $ref: "#/$defs/Trade" } } }
  NewPurchase:
    type: object
    required: [commander, product]
    properties: { commander: { type: string }, product: { type: string } }
  Purchase:
    type: object
    required:
      [id, buyer, created_at, gold, price, currency, units, state, returned, granted, payment]
    properties:
      id: { type: string }
      buyer: { $ref: "accounts.yaml#/$defs/User" }
      created_at: { type: string, format: date-time }
      gold: *gold
      price: { type: integer }
      currency: *currency
      units: *units
      state:
        description: "`mismatched`: it was paid with another amount, currency or mode."
        type: string
        enum: [open, processing, paid, failed, expired, mismatched]
      returned: { type: integer, description: "Of the price, by refunds or a lost dispute." }
      granted: { type: integer, description: "The gold or the badge, less what was taken back." }
      payment: { type: [string, "null"], description: Stripe's id of the payment. }
  Checkout:
    type: object
    required: [purchase, url]
    properties:
      purchase: { $ref: "#/$defs/Purchase" }
      url: { type: [string, "null"], description: Null for a repeat of one that is no longer open. }
  PurchasePage:
    type: object
    required: [purchases, next]
    properties:
      purchases: { type: array, items: { $ref: "#/$defs/Purchase" } }
      next: { type: [string, "null"], description: The `cursor` of the next page. }
