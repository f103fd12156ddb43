$schema: https://json-schema.org/draft/2020-12/schema
title: The economy's numbers
paths:
  /economy:
    get:
      operationId: getEconomyNumbers
      summary: The economy's buildings, units, goods and rates
      security: [{}, { bearer: [] }, { cookie: [] }]
      parameters:
        - name: version
          in: query
          description: A game's `rules.economy.version`. The newest unless set.
          schema: { type: integer, minimum: 1 }
      responses:
        "200":
          description: A version never changes.
          content: { application/json: { schema: { $ref: "formats.yaml#/$defs/EconomyContent" } } }
        default: { $ref: "openapi.yaml#/components/responses/Problem" }
