$schema: https://json-schema.org/draft/2020-12/schema
title: Accounts, and what they keep
$defs:
  UserName:
    description: Up to 24 characters on one line. Matched without regard to case.
    type: string
  Password: { type: string, minLength: 8, maxLength: 256 }
  User:
    type: object
    required: [id, name, kind, admin]
    properties:
      id: { type: string }
      name: { $ref: "#/$defs/UserName" }
      kind: { type: string, enum: [person, guest, bot] }
      admin: { type: boolean }
  Me:
    type: object
    required: [user]
    properties: { user: { $ref: "#/$defs/User" } }
  SignedIn:
    type: object
    required: [user, token]
    properties: { user: { $ref: "#/$defs/User" }, token: { type: string } }
  NewUser:
    description: "{name, password}, {guest: true, name?}, or from a signed-in user {name, bot: true}."
    type: object
    properties:
      name: { $ref: "#/$defs/UserName" }
      password: { $ref: "#/$defs/Password" }
      guest: { type: boolean }
      bot: { type: boolean }
  Credentials:
    type: object
    required: [name, password]
    properties: { name: { type: string }, password: { type: string } }
  GuestChange:
    description: A guest may take another name. With a password it becomes a person.
    type: object
    properties:
      name: { $ref: "#/$defs/UserName" }
      password: { $ref: "#/$defs/Password" }
  BotList:
    type: object
    required: [bots]
    properties: { bots: { type: array, items: { $ref: "#/$defs/User" } } }
  Settings:
    description: Replies have every member. A request changes only those that it has.
    type: object
    properties:
      auto_confirm: { type: boolean, description: The page confirms every legal draft by itself. }
      patterns: { type: boolean, description: Territories have patterns as well as colours. }
      theme: { type: string, enum: [system, light, dark] }
  Program:
    type: object
    required: [name, source]
    properties: { name: { type: string }, source: { type: string } }
  ProgramSource:
    type: object
    required: [source]
    properties: { source: { type: string, maxLength: 20000 } }
  ProgramList:
    type: object
    required: [programs]
    properties: { programs: { type: array, items: { $ref: "#/$defs/Program" } } }
