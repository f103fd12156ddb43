$schema: https://json-schema.org/draft/2020-12/schema
title: Making, importing and keeping maps
paths:
  /maps/generate: {}
  /maps/inspect: {}
  /maps/import: {}
  /maps/export: {}
  /me/maps: {}
  /me/maps/{id}: {}
