title: The mortar, an expansion that exists only in the tests
$defs:
  MortarRules:
    type: object
    properties:
      version: { type: integer }
      most_shots: { type: integer, description: The most shots that a bombardment can have. }
  MortarOrder:
    description: Fires at any passable hex. A seat gives at most one in a turn.
    type: object
    required: [type, hex]
    properties:
      type: { type: string, const: bombard }
      hex: { $ref: "../formats.yaml#/$defs/Hex" }
  MortarState:
    type: object
    required: [loads]
    properties:
      loads:
        type: array
        items:
          type: object
          required: [seat, shots]
          properties:
            seat: { $ref: "../formats.yaml#/$defs/Seat" }
            shots: { type: integer }
  MortarSeen:
    type: object
    required: [shots]
    properties:
      shots: { type: [integer, "null"], description: The caller's secret. Null without a seat. }
  MortarForecast:
    type: object
    required: [shots]
    properties:
      shots: { type: integer, description: Those that the list fires. }
  MortarEvent:
    type: object
    required: [seat, hex, shots]
    properties:
      seat: { $ref: "../formats.yaml#/$defs/Seat" }
      hex: { $ref: "../formats.yaml#/$defs/Hex" }
      shots: { type: integer }
