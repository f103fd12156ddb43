title: Economy, an expansion. docs/players/economy.md has its rules.
$defs:
  EconomyRules:
    type: object
    properties:
      version: { type: integer, description: "Of its numbers; see `GET /economy`. The newest unless set." }
      most_gold:
        description: The gold that a seat may turn into cash. If it is over 0, the game is not rated.
        type: integer
        minimum: 0
        maximum: 500
  EconomySetup:
    type: object
    properties:
      style: { $ref: "#/$defs/EconomyStyle", description: "How Suggest and a stand-in play the seat." }
      gold: { type: integer, minimum: 0, description: "Its commander's, which adds to the first cash." }
  EconomyOrder:
    oneOf:
      - $ref: "#/$defs/FocusOrder"
      - $ref: "#/$defs/BuildOrder"
      - $ref: "#/$defs/HireOrder"
      - $ref: "#/$defs/MarchOrder"
      - $ref: "#/$defs/StanceOrder"
      - $ref: "#/$defs/SettleOrder"
      - $ref: "#/$defs/BuyOrder"
      - $ref: "#/$defs/SellOrder"
  EconomyCode:
    enum:
      [bad_focus, bad_offer, bad_price, bad_queue, bad_site, no_settlement, no_such_unit,
       not_enough_cash, not_enough_goods, repeated_order, too_many_units]
  EconomyState:
    description: A list that a scenario leaves out is as in a new game.
    type: object
    properties:
      stores: { type: array, items: { $ref: "#/$defs/Stores" }, description: "In a view, only those of the caller's team." }
      settlements: { type: array, items: { $ref: "#/$defs/Settlement" }, description: "By index. In a view, those in sight." }
      units: { type: array, items: { $ref: "#/$defs/Unit" } }
      market: { type: array, items: { $ref: "#/$defs/Prices" } }
  EconomySeen:
    type: object
    required: [stores, settlements, units, market]
    properties:
      stores: { type: array, items: { $ref: "#/$defs/Stores" }, description: "In a view, only those of the caller's team." }
      settlements: { type: array, items: { $ref: "#/$defs/Settlement" }, description: "By index. In a view, those in sight." }
      units: { type: array, items: { $ref: "#/$defs/Unit" } }
      market: { type: array, items: { $ref: "#/$defs/Prices" } }
  EconomyForecast:
    description: If no hex changes hands, and every offer is filled at its own price.
    type: object
    required: [fuel, cost, drop, cash, food, minerals, cap, wasted_food, wasted_minerals, work, hungry_on, settlements, queue]
    properties:
      fuel: { type: integer }
      cost: { type: integer, description: "With bids and hired work." }
      drop: { type: array, items: { type: integer }, description: "The indexes of orders to leave out, if it costs too much." }
      cash: { type: integer, description: "This and the next two are the stores when the next turn opens." }
      food: { type: integer }
      minerals: { type: integer }
      cap: { type: integer }
      wasted_food: { type: integer }
      wasted_minerals: { type: integer }
      work: { type: integer }
      hungry_on: { oneOf: [{ type: integer }, { type: "null" }], description: "The first such turn of the next 30, if nothing changes." }
      settlements: { type: array, items: { $ref: "#/$defs/Yield" } }
      queue: { type: array, items: { $ref: "#/$defs/Due" } }
  EconomyEvent:
    type: object
    required: [kind, seat, thing, hex, amount, price, from]
    properties:
      kind: { type: string, enum: [marched, fled, lost, founded, built, delivered, hungry, wasted, bought, sold, priced] }
      seat: { oneOf: [{ $ref: "../formats.yaml#/$defs/Seat" }, { type: "null" }] }
      thing: { type: string, description: "Or good." }
      hex: { oneOf: [{ $ref: "../formats.yaml#/$defs/Hex" }, { type: "null" }] }
      amount: { type: integer, description: "In lots for `bought`, `sold` and `priced`." }
      price: { type: integer }
      from: { oneOf: [{ $ref: "../formats.yaml#/$defs/Hex" }, { type: "null" }] }

  FocusOrder:
    description: Without `hex`, for all that have none of their own. With only `hex`, it drops that one's own.
    type: object
    required: [type]
    properties:
      type: { type: string, const: focus }
      hex: { $ref: "../formats.yaml#/$defs/Hex" }
      grow: { type: integer }
      farm: { type: integer }
      mine: { type: integer }
      build: { type: integer }
  BuildOrder:
    description: Replaces the queue.
    type: object
    required: [type, queue]
    properties:
      type: { type: string, const: build }
      queue: { type: array, items: { $ref: "#/$defs/Wish" } }
  HireOrder:
    description: Adds to this turn's work.
    type: object
    required: [type, work]
    properties:
      type: { type: string, const: hire }
      work: { type: integer }
  MarchOrder:
    type: object
    required: [type, unit, to]
    properties:
      type: { type: string, const: march }
      unit: { type: integer }
      to: { $ref: "../formats.yaml#/$defs/Hex" }
  StanceOrder:
    type: object
    required: [type, unit, stance]
    properties:
      type: { type: string, const: stance }
      unit: { type: integer }
      stance: { $ref: "#/$defs/Stance" }
  SettleOrder:
    type: object
    required: [type, unit]
    properties:
      type: { type: string, const: settle }
      unit: { type: integer }
  BuyOrder:
    type: object
    required: [type, good, amount, price]
    properties:
      type: { type: string, const: buy }
      good: { type: string }
      amount: { type: integer, description: "In lots." }
      price: { type: integer }
      hex: { $ref: "../formats.yaml#/$defs/Hex", description: "For units, the settlement that gets them." }
  SellOrder:
    type: object
    required: [type, good, price]
    properties:
      type: { type: string, const: sell }
      good: { type: string }
      amount: { type: integer, description: "In lots." }
      unit: { type: integer, description: "In place of `amount`." }
      price: { type: integer }

  EconomyStyle: { type: string, enum: [mixed, growth, guns, fortress, trader] }
  Stance: { type: string, enum: [stand, withdraw] }
  Focus:
    description: In tenths of the people.
    type: object
    required: [grow, farm, mine, build]
    properties:
      grow: { type: integer }
      farm: { type: integer }
      mine: { type: integer }
      build: { type: integer }
  Wish:
    type: object
    required: [thing, hex]
    properties:
      thing: { type: string }
      hex: { $ref: "../formats.yaml#/$defs/Hex" }
  Queued:
    type: object
    required: [thing, hex, progress]
    properties:
      thing: { type: string }
      hex: { $ref: "../formats.yaml#/$defs/Hex" }
      progress: { type: integer }
  Due:
    type: object
    required: [thing, hex, progress, done_on]
    properties:
      thing: { type: string }
      hex: { $ref: "../formats.yaml#/$defs/Hex" }
      progress: { type: integer }
      done_on: { oneOf: [{ type: integer }, { type: "null" }], description: "Null unless within 30 turns." }
  Delivery:
    type: object
    required: [good, amount, hex, turn]
    properties:
      good: { type: string }
      amount: { type: integer, description: "In lots." }
      hex: { oneOf: [{ $ref: "../formats.yaml#/$defs/Hex" }, { type: "null" }] }
      turn: { type: integer, description: "At whose end it comes." }
  Stores:
    type: object
    required: [seat, cash, food, minerals, hungry, focus, queue, deliveries, style]
    properties:
      seat: { $ref: "../formats.yaml#/$defs/Seat" }
      cash: { type: integer }
      food: { type: integer }
      minerals: { type: integer }
      hungry: { type: boolean }
      focus: { $ref: "#/$defs/Focus" }
      queue: { type: array, items: { $ref: "#/$defs/Queued" } }
      deliveries: { type: array, items: { $ref: "#/$defs/Delivery" } }
      style: { $ref: "#/$defs/EconomyStyle" }
  Settlement:
    description: A town, a city, or a village on open land.
    type: object
    required: [hex, people, holder, silo, bank, focus]
    properties:
      hex: { $ref: "../formats.yaml#/$defs/Hex" }
      people: { type: integer }
      holder: { oneOf: [{ $ref: "../formats.yaml#/$defs/Seat" }, { type: "null" }] }
      silo: { type: boolean }
      bank: { type: boolean }
      focus: { oneOf: [{ $ref: "#/$defs/Focus" }, { type: "null" }], description: "Its own. Only its team sees it." }
  Unit:
    type: object
    required: [id, seat, kind, hex, stance]
    properties:
      id: { type: integer }
      seat: { $ref: "../formats.yaml#/$defs/Seat" }
      kind: { type: string }
      hex: { $ref: "../formats.yaml#/$defs/Hex" }
      stance: { oneOf: [{ $ref: "#/$defs/Stance" }, { type: "null" }], description: "Only its team sees it." }
  Prices:
    description: One good in the last 30 turns, the latest last.
    type: object
    required: [good, prices, lots]
    properties:
      good: { type: string }
      prices: { type: array, items: { type: integer } }
      lots: { type: array, items: { type: integer } }
  Yield:
    type: object
    required: [hex, soil, ore, food, minerals, work, tax, growth]
    properties:
      hex: { $ref: "../formats.yaml#/$defs/Hex" }
      soil: { type: integer }
      ore: { type: integer }
      food: { type: integer, description: "Less what its people eat." }
      minerals: { type: integer }
      work: { type: integer }
      tax: { type: integer }
      growth: { type: integer }

  EconomyContent:
    description: The file engine/include/hexmarch/economy/content-VERSION.json.
    type: object
    required: [stores, people, land, rates, limits, things, goods]
    additionalProperties: false
    properties:
      stores: { $ref: "#/$defs/StoreNumbers" }
      people: { $ref: "#/$defs/PeopleNumbers" }
      land: { $ref: "#/$defs/LandNumbers" }
      rates: { $ref: "#/$defs/EconomyRates" }
      limits: { $ref: "#/$defs/EconomyLimits" }
      things: { type: array, items: { $ref: "#/$defs/Thing" } }
      goods: { type: array, items: { $ref: "#/$defs/Good" } }
  StoreNumbers:
    type: object
    required: [cash, food, minerals, income, cap, cap_per_silo]
    additionalProperties: false
    properties:
      cash: { $ref: "#/$defs/EconomyNumber" }
      food: { $ref: "#/$defs/EconomyNumber" }
      minerals: { $ref: "#/$defs/EconomyNumber" }
      income: { $ref: "#/$defs/EconomyNumber" }
      cap: { $ref: "#/$defs/EconomyNumber" }
      cap_per_silo: { $ref: "#/$defs/EconomyNumber" }
  PeopleNumbers:
    type: object
    required: [town, town_most, city, city_most, least]
    additionalProperties: false
    properties:
      town: { $ref: "#/$defs/EconomyNumber" }
      town_most: { $ref: "#/$defs/EconomyNumber" }
      city: { $ref: "#/$defs/EconomyNumber" }
      city_most: { $ref: "#/$defs/EconomyNumber" }
      least: { $ref: "#/$defs/EconomyNumber" }
  LandNumbers:
    type: object
    required: [soil, soil_by_sea, ore, ore_by_mountain, village_supply]
    additionalProperties: false
    properties:
      soil: { $ref: "#/$defs/EconomyNumber" }
      soil_by_sea: { $ref: "#/$defs/EconomyNumber" }
      ore: { $ref: "#/$defs/EconomyNumber" }
      ore_by_mountain: { $ref: "#/$defs/EconomyNumber" }
      village_supply: { $ref: "#/$defs/EconomyNumber" }
  EconomyRates:
    type: object
    required: [work, eaters, taxpayers, growth, unit_food, scout_fuel, hire]
    additionalProperties: false
    properties:
      work: { $ref: "#/$defs/EconomyNumber" }
      eaters: { $ref: "#/$defs/EconomyNumber" }
      taxpayers: { $ref: "#/$defs/EconomyNumber" }
      growth: { $ref: "#/$defs/EconomyNumber" }
      unit_food: { $ref: "#/$defs/EconomyNumber" }
      scout_fuel: { $ref: "#/$defs/EconomyNumber" }
      hire: { $ref: "#/$defs/EconomyNumber" }
  EconomyLimits:
    type: object
    required: [queue, units, unit_range, lots, lot, delivery_turns]
    additionalProperties: false
    properties:
      queue: { $ref: "#/$defs/EconomyNumber" }
      units: { type: integer, minimum: 1, maximum: 9 }
      unit_range: { $ref: "#/$defs/EconomyNumber" }
      lots: { $ref: "#/$defs/EconomyNumber" }
      lot: { $ref: "#/$defs/EconomyNumber" }
      delivery_turns: { $ref: "#/$defs/EconomyNumber" }
  Thing:
    type: object
    required: [id, role, work]
    additionalProperties: false
    properties:
      id: { type: string, pattern: "^[a-z]+$" }
      role: { type: string, enum: [silo, bank, fighter, settlers] }
      work: { $ref: "#/$defs/EconomyNumber" }
      supply: { type: integer, minimum: 0, maximum: 50 }
      attack: { type: integer, minimum: 0, maximum: 50 }
      defence: { type: integer, minimum: 0, maximum: 50 }
      toll: { type: integer, minimum: 0, maximum: 50 }
      fuel: { type: integer, minimum: 0, maximum: 50 }
  Good:
    type: object
    required: [id, floor, ceiling]
    additionalProperties: false
    properties:
      id: { type: string, pattern: "^[a-z]+$" }
      floor: { $ref: "#/$defs/EconomyNumber" }
      ceiling: { $ref: "#/$defs/EconomyNumber" }
  EconomyNumber: { type: integer, minimum: 1, maximum: 10000 }
