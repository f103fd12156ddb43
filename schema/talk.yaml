$schema: https://json-schema.org/draft/2020-12/schema
title: Messages, signals, muting and reports
paths:
  /games/{id}/messages: {}
  /games/{id}/messages/read: {}
  /games/{id}/signals: {}
  /lobby/messages: {}
  /me/unread: {}
  /me/ignored: {}
  /me/ignored/{id}: {}
  /reports: {}
  /admin/reports: {}
  /admin/reports/{id}: {}
$defs:
  MessageEvent:
    type: object
    required: [type]
    properties: { type: { const: message } }
