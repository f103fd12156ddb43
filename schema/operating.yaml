$schema: https://json-schema.org/draft/2020-12/schema
title: Health and metrics
paths:
  /healthz:
    servers: [{ url: / }]
    get:
      summary: Whether the server answers
      security: []
      responses:
        "200":
          description: It does.
          content:
            application/json:
              schema: { type: object, required: [status], properties: { status: { const: ok } } }
        default: { $ref: "openapi.yaml#/components/responses/Problem" }
  /metrics: {}
  /admin/status: {}
