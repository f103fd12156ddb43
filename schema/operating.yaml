$schema: https://json-schema.org/draft/2020-12/schema
title: Health and metrics
paths:
  /healthz:
    servers: [{ url: / }]
    get:
      operationId: getHealth
      summary: Whether the server can do its work
      description: >-
        503 `store_failing`, `store_stuck` or `turns_overdue`. The answer is at most a second old.
      security: []
      responses:
        "200":
          description: The database takes writes, and turns end on time.
          content:
            application/json:
              schema: { type: object, required: [status], properties: { status: { const: ok } } }
        default: { $ref: "openapi.yaml#/components/responses/Problem" }
  /metrics:
    servers: [{ url: / }]
    get:
      operationId: getMetrics
      summary: Metrics for Prometheus
      description: For an admin, or the bearer of the `metrics_token` setting.
      responses:
        "200":
          description: In Prometheus's text format.
          content: { text/plain: { schema: { type: string } } }
        default: { $ref: "openapi.yaml#/components/responses/Problem" }
  /admin/status:
    get:
      operationId: getStatus
      summary: How the server is, and what needs attention
      description: For an admin.
      responses:
        "200":
          description: The present state.
          content: { application/json: { schema: { $ref: "#/$defs/ServerStatus" } } }
        default: { $ref: "openapi.yaml#/components/responses/Problem" }

$defs:
  ServerStatus:
    type: object
    required:
      [version, public_url, started_at, healthy, connections, sockets, live_games, outbox_depth,
       database_bytes, disk_free_bytes, last_backup, warnings]
    properties:
      version: { type: string }
      public_url: { type: string, description: What links are built from. }
      started_at: { type: string, format: date-time }
      healthy: { type: boolean, description: What /healthz says. }
      connections: { type: integer, description: With WebSockets. }
      sockets: { type: integer }
      live_games: { type: integer, description: Games that are not over. }
      outbox_depth: { type: integer, description: Notices that wait to be delivered. }
      database_bytes: { type: integer }
      disk_free_bytes: { type: integer }
      last_backup:
        type: [object, "null"]
        required: [at, file]
        properties:
          at: { type: string, format: date-time }
          file: { type: string, description: "`-` if it went to standard output." }
      warnings:
        type: array
        items:
          type: object
          required: [code, detail]
          properties:
            code:
              enum:
                [store_failing, store_stuck, turns_overdue, games_faulted, overloaded,
                 undeclared_proxy, other_address, disk_low, network_disk, backup_failed, no_backup,
                 old_backup, mail_failing, push_refused]
            detail: { type: string, description: "What is wrong, and what to do." }
