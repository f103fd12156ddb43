import { setClock } from "./clock";
import { create, replacing, request } from "./http";
import type { Game, NewGame, Order, Preview, Report, Schemas, Survey, View } from "./types";

export function createGame(game: NewGame): Promise<Game> {
  return create("/games", game);
}

/** The routes of one game. */
export class GameApi {
  readonly path: string;

  constructor(readonly id: string) {
    this.path = `/games/${encodeURIComponent(id)}`;
  }

  async game(): Promise<Game> {
    const game = await request<Game>("GET", this.path);
    setClock(game.now);
    return game;
  }

  join(): Promise<Schemas["Joined"]> {
    return request("POST", `${this.path}/players`);
  }

  unseat(seat: number): Promise<Game> {
    return request("DELETE", `${this.path}/players/${seat}`);
  }

  act(action: "start" | "cancel" | "pause" | "resume" | "resign"): Promise<Game> {
    return request("POST", `${this.path}/${action}`);
  }

  draw(agree: boolean): Promise<Game> {
    return request("PUT", `${this.path}/draw`, { body: { agree } });
  }

  map(): Promise<Schemas["GameMap"]> {
    return request("GET", `${this.path}/map`, { patience: 60 });
  }

  odds(): Promise<Schemas["OddsTable"]> {
    return request("GET", `${this.path}/odds`);
  }

  history(): Promise<Schemas["History"]> {
    return request("GET", `${this.path}/history`);
  }

  intel(): Promise<Schemas["Intel"]> {
    return request("GET", `${this.path}/intel`);
  }

  notes(): Promise<Schemas["Notes"]> {
    return request("GET", `${this.path}/notes`);
  }

  saveNotes(body: Schemas["NotesChange"], revision: number): Promise<Schemas["Notes"]> {
    return request("PUT", `${this.path}/notes`, { body, headers: replacing(revision) });
  }

  markSeen(turn: number): Promise<void> {
    return request("PUT", `${this.path}/seen`, { body: { turn } });
  }

  view(turn: number): Promise<View> {
    return request("GET", `${this.path}/turns/${turn}/view`, { patience: 60 });
  }

  survey(turn: number): Promise<Survey> {
    return request("GET", `${this.path}/turns/${turn}/survey`, { patience: 60 });
  }

  report(turn: number): Promise<Report> {
    return request("GET", `${this.path}/turns/${turn}/report`, { patience: 60 });
  }

  orders(turn: number): Promise<Schemas["SavedOrders"]> {
    return request("GET", `${this.path}/turns/${turn}/orders`);
  }

  save(turn: number, body: Schemas["OrdersChange"], revision: number): Promise<Schemas["Saved"]> {
    const headers = replacing(revision);
    return request("PUT", `${this.path}/turns/${turn}/orders`, { body, headers });
  }

  preview(turn: number, orders: Order[]): Promise<Preview> {
    return request("POST", `${this.path}/turns/${turn}/preview`, { body: { orders } });
  }

  suggest(turn: number, body: Schemas["SuggestRequest"]): Promise<Schemas["Draft"]> {
    return request("POST", `${this.path}/turns/${turn}/suggest`, { body, patience: 60 });
  }

  resolve(turn: number): Promise<Game> {
    return request("POST", `${this.path}/turns/${turn}/resolve`);
  }
}
