import { setClock } from "../base/clock";
import { http, replacing } from "./http";
import type { Completed, Game, NewGame, Order, Schemas } from "./types";

export function createGame(body: NewGame): Promise<Game> {
  return http.create("/games", { body });
}

/** For what the server may take long to work out on a large map. */
const slow = { timeoutSeconds: 60 };

/** The routes of one game. */
export class GameApi {
  /** For a route whose path has no other part. */
  readonly params: { path: { id: string } };
  private ahead: Partial<Completed<Schemas["Latest"]>> = {};

  constructor(readonly id: string) {
    this.params = { path: { id } };
  }

  /** `hasNewTurn` also fetches what the next calls of `view` and `report` will give. */
  async game(hasNewTurn = false): Promise<Game> {
    const { params } = this;
    const { game, ...ahead } = hasNewTurn
      ? await http.GET("/games/{id}/latest", { params, ...slow })
      : { game: await http.GET("/games/{id}", { params }) };
    this.ahead = ahead;
    setClock(game.now);
    return game;
  }

  join(body: Schemas["Joining"] = {}) {
    return http.POST("/games/{id}/players", { params: this.params, body });
  }

  chooseSetup(body: Schemas["Setup"]) {
    return http.PUT("/games/{id}/setup", { params: this.params, body });
  }

  unseat(seat: number) {
    return http.DELETE("/games/{id}/players/{seat}", { params: { path: { id: this.id, seat } } });
  }

  claim(seat: number) {
    return http.POST("/games/{id}/players/{seat}/claim", {
      params: { path: { id: this.id, seat } },
    });
  }

  act(
    action: "start" | "cancel" | "pause" | "resume" | "resign" | "present" | "return" | "rematch",
  ) {
    return http.POST(`/games/{id}/${action}`, { params: this.params });
  }

  draw(agree: boolean) {
    return http.PUT("/games/{id}/draw", { params: this.params, body: { agree } });
  }

  map() {
    return http.GET("/games/{id}/map", { params: this.params, ...slow });
  }

  odds() {
    return http.GET("/games/{id}/odds", { params: this.params });
  }

  history() {
    return http.GET("/games/{id}/history", { params: this.params });
  }

  intel() {
    return http.GET("/games/{id}/intel", { params: this.params });
  }

  notes() {
    return http.GET("/games/{id}/notes", { params: this.params });
  }

  saveNotes(body: Schemas["NotesChange"], revision: number) {
    return http.PUT("/games/{id}/notes", {
      params: this.params,
      body,
      headers: replacing(revision),
    });
  }

  plans() {
    return http.GET("/games/{id}/plans", { params: this.params });
  }

  savePlans(body: Schemas["Plans"], revision: number) {
    return http.PUT("/games/{id}/plans", {
      params: this.params,
      body,
      headers: replacing(revision),
    });
  }

  truces() {
    return http.GET("/games/{id}/truces", { params: this.params });
  }

  offerTruce(body: Schemas["TruceOffer"]) {
    return http.POST("/games/{id}/truces", { params: this.params, body });
  }

  answerTruce(truce: string, agree: boolean) {
    const params = { path: { id: this.id, truce } };
    return http.PUT("/games/{id}/truces/{truce}", { params, body: { agree } });
  }

  withdrawTruce(truce: string) {
    return http.DELETE("/games/{id}/truces/{truce}", { params: { path: { id: this.id, truce } } });
  }

  markSeen(turn: number) {
    return http.PUT("/games/{id}/seen", { params: this.params, body: { turn } });
  }

  async view(turn: number) {
    if (this.ahead.view?.turn === turn) return this.ahead.view;
    return http.GET("/games/{id}/turns/{n}/view", { params: this.inTurn(turn), ...slow });
  }

  survey(turn: number) {
    return http.GET("/games/{id}/turns/{n}/survey", { params: this.inTurn(turn), ...slow });
  }

  async report(turn: number) {
    if (this.ahead.report?.turn === turn) return this.ahead.report;
    return http.GET("/games/{id}/turns/{n}/report", { params: this.inTurn(turn), ...slow });
  }

  orders(turn: number) {
    return http.GET("/games/{id}/turns/{n}/orders", { params: this.inTurn(turn) });
  }

  save(turn: number, body: Schemas["OrdersChange"], revision: number, tab = "") {
    return http.PUT("/games/{id}/turns/{n}/orders", {
      params: this.inTurn(turn),
      body,
      headers: { ...replacing(revision), "Hexmarch-Tab": tab },
    });
  }

  preview(turn: number, orders: Order[], trial?: true) {
    return http.POST("/games/{id}/turns/{n}/preview", {
      params: this.inTurn(turn),
      body: { orders, trial },
    });
  }

  suggest(turn: number, body: Schemas["SuggestRequest"]) {
    return http.POST("/games/{id}/turns/{n}/suggest", { params: this.inTurn(turn), body, ...slow });
  }

  resolve(turn: number) {
    return http.POST("/games/{id}/turns/{n}/resolve", { params: this.inTurn(turn) });
  }

  private inTurn(n: number): { path: { id: string; n: number } } {
    return { path: { id: this.id, n } };
  }
}
