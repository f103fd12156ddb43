import type { components, paths } from "../generated/api";

export type Schemas = components["schemas"];

type Complete<T> = T extends unknown[] | number | boolean | null
  ? T
  : { [Key in keyof T]-?: Complete<T[Key]> };

/** A reply has every member of a ruleset, though a request need not. */
export type Rules = Complete<Schemas["Ruleset"]>;
export type Game = Omit<Schemas["Game"], "rules"> & { rules: Rules };
export type Settings = Required<Schemas["Settings"]>;
/** A reply, with the members that the schema leaves optional only for the sake of requests. */
export type Completed<Body> = Body extends Schemas["Game"]
  ? Game
  : Body extends Schemas["GameList"]
    ? Omit<Body, "games"> & { games: Game[] }
    : Body extends Schemas["Latest"]
      ? Omit<Body, "game"> & { game: Game }
      : Body;

export type GameFilter = NonNullable<paths["/games"]["get"]["parameters"]["query"]>;

export type ServerStatus =
  paths["/admin/status"]["get"]["responses"][200]["content"]["application/json"];

export type Battle = Schemas["Battle"];
export type Block = Schemas["Block"];
export type Coord = Schemas["Hex"];
export type Effect = Schemas["Effect"];
export type Forecast = Schemas["Forecast"];
export type Layout = Schemas["Layout"];
export type NewGame = Schemas["NewGame"];
export type Order = Schemas["Order"];
export type Player = Schemas["Player"];
export type Preview = Schemas["Preview"];
export type Report = Schemas["Report"];
export type ServerEvent = Schemas["ServerEvent"];
export type Sighting = Schemas["Sighting"];
export type Survey = Schemas["Survey"];
export type Truce = Schemas["Truce"];
export type User = Schemas["User"];
export type View = Schemas["View"];
