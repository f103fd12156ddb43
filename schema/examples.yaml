# A body for each operation that takes one, by its id. The reference shows them, and a test holds them
# to the schema.
signUp: { name: Walker, password: a long password }
signIn: { name: Walker, password: a long password }
changeGuest: { name: Walker, password: a long password }
deleteAccount: { password: a long password }
changePassword: { current: a long password, password: a longer password }
beginSecondFactor: { password: a long password }
confirmSecondFactor: { code: "287082" }
removeSecondFactor: &factors { password: a long password, code: "287082" }
renewRecoveryCodes: *factors
chooseLanguage: { chosen: de }
changeSettings: { theme: dark }
changeAbsence: { on_miss: bot }
saveProgram: { source: PRINT 1 + 1 }
inspectLink: &link { token: WHAT-FOLLOWS-THE-HASH-SIGN }
redeemLink: *link
verifyAddress: *link
askForPasswordReset: { email: walker@example.org }

createGame:
  { name: First steps, seats: 2, bots: 1, turn_seconds: 7200, map: { width: 30, height: 20 } }
checkDeck:
  cards: &deck
    - { card: fire-attack, copies: 3 }
    - { card: wildfire, copies: 3 }
    - { card: flame-lance, copies: 3 }
    - { card: wall-of-fire, copies: 3 }
    - { card: hot-coals, copies: 3 }
    - { card: slash-attack, copies: 3 }
    - { card: charge, copies: 3 }
    - { card: volley, copies: 3 }
    - { card: catapult, copies: 3 }
    - { card: ambush, copies: 2 }
    - { card: landslide, copies: 2 }
    - { card: lightning, copies: 3 }
    - { card: unmake, copies: 3 }
    - { card: blight, copies: 3 }
createDeck: { name: Embers, cards: *deck }
replaceDeck: { name: Embers, cards: *deck }
chooseSetup: { cards: { deck: *deck } }
joinGame: {}
saveOrders:
  orders: &orders
    - { type: deploy, hex: [0, 0], armies: 2 }
    - { type: move, from: [0, 0], to: [1, 0], armies: 1 }
  ready: true
previewOrders: { orders: *orders }
suggestOrders: { goal: safe, orders: *orders }
savePlans:
  pushes: [{ from: [3, 4], to: [9, 6], rival: 2 }]
  hold: [[2, 4], [3, 4]]
  boldness: bold
offerTruce: { seat: 2, turns: 5 }
answerTruce: { agree: true }
playOn: { turn: 8, skill: hard }
saveNotes: { text: Hold the east., pins: [{ hex: [3, 4], label: Next }] }
markTurnSeen: { turn: 2 }
chooseOnMiss: { on_miss: defend }
voteOnDraw: { agree: true }
voteOnPause: { agree: true, seconds: 86400 }
voteOnResuming: { agree: true }
voteOnEnding: { agree: true }

generateMap: { players: 6, width: 60, height: 40, seed: 7 }
inspectMap: { map: &map { terrain: [C.T....T.C] } }
importMap: { file: Qy5ULi4uLlQuQwo= }
exportMap: { map: *map }
createMap: { name: Road, map: *map }
replaceMap: { name: Road, map: *map }

sendMessage: { text: Shall we split the island?, to: [3] }
sendSignal: { code: MAYDAY, hex: [12, 7], text: SURROUNDED }
sendLobbyMessage: { text: Anyone for a quick game? }
markMessagesRead: { through: MESSAGE-ID }
ignore: { user: Rex, block: true }
fileReport: { message: MESSAGE-ID, reason: Insults }

addChannel: { type: webhook, url: "https://bot.example.org/hook", kinds: [turn, attacked] }
changeChannel: { kinds: [deadline, game_over] }
markNoticesRead: { game: GAME-ID }

changeSite: { sign_up: invitation, notice: The cup starts on Friday. }
createAccounts: { names: [North, South] }
changeAccount: { banned: true }
createAccountLink: { purpose: reset }
createInvitations: { count: 5 }
createGames:
  games:
    - name: "Cup: North v South"
      seats: 2
      turn_seconds: 86400
      map: { width: 20, height: 16 }
      players: [{ seat: 1, name: North }, { seat: 2, name: South }]
replacePlayer: { name: Walker }
extendTurn: { seconds: 3600 }
rollBackGame: { turn: 4 }
ruleOnReport: { outcome: upheld, remove: true, silence_hours: 24 }
advanceClock: { seconds: 60 }

createCommander: { name: Aldith, starter: ember, portrait: { hair: long, cloak: green } }
changeCommander: { active: true }
chooseStake: { gold: 20 }
buyInShop: { card: charge }
sellToShop: { card: charge }
offerTrade:
  { commander: COMMANDER-ID, to: Rider, give: { cards: [{ card: charge, copies: 1 }] }, get: { gold: 40 } }
changeTrade: { revision: 1, give: { gold: 30 }, get: { cards: [{ card: charge, copies: 1 }] } }
confirmTrade: { revision: 1 }
beginPurchase: { commander: COMMANDER-ID, product: gold-300 }

organiseTournament:
  name: Winter cup
  format: swiss
  starts_at: "2030-01-05T19:00:00Z"
  game: { turn_seconds: 60, map: { width: 30, height: 22 }, rules: { turn_limit: 20 } }
enterTournament: {}
foundClan: { name: The Wardens, tag: WARD }
changeClan: { by_request: true }
setClanMember: { leader: true }
sendClanMessage: { text: Who can play tonight? }
challengeClan: { rival: CLAN-ID, side_size: 2, game: { turn_seconds: 86400, map: { width: 36, height: 26 } } }
askForRival: { preset: blitz }
publishMap: { map: MAP-ID, about: Two valleys and one pass. }
openRecord:
  { format: 1, rules_version: 1, rules: {}, map: { layout: odd-r, terrain: [C..C] }, start: [], turns: [], result: null }
