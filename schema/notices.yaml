$schema: https://json-schema.org/draft/2020-12/schema
title: Notices, and the channels that carry them
paths:
  /me/notices: {}
  /me/notices/read: {}
  /me/channels: {}
  /me/channels/{id}: {}
  /me/channels/{id}/test: {}
  /notifications: {}
  /verify-address: {}
  /unsubscribe/{token}: {}
  /password-reset: {}
$defs:
  NoticeEvent:
    type: object
    required: [type]
    properties: { type: { const: notice } }
