title: The mortar, an expansion that exists only in the tests
components:
  schemas:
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
