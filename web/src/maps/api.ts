import { http, replacing } from "../api/http";
import type { Schemas } from "../api/types";
import { writeForTab } from "../base/storage";
import { t } from "../text/t";

export type MapFile = Schemas["MapFile"];
export type Holding = Schemas["Holding"];
export type Fairness = Schemas["Fairness"];
export type Inspection = Schemas["Inspection"];
export type MapImport = Schemas["MapImport"];
export type OwnMap = Schemas["OwnMap"];
export type LibraryMap = Schemas["LibraryMap"];
export type LoadedMap = Required<OwnMap>;

/** Map work waits its turn at the server, and a large world takes seconds. */
const timeoutSeconds = 90;

export function generateWorld(
  body: Schemas["WorldToGenerate"],
): Promise<Schemas["GeneratedWorld"]> {
  return http.POST("/maps/generate", { body, timeoutSeconds });
}

export function inspectMap(body: Schemas["MapToInspect"]): Promise<Inspection> {
  return http.POST("/maps/inspect", { body, timeoutSeconds });
}

export function importMap(body: Schemas["MapUpload"]): Promise<MapImport> {
  return http.POST("/maps/import", { body, timeoutSeconds });
}

export function exportMap(map: MapFile): Promise<Schemas["MapExport"]> {
  return http.POST("/maps/export", { body: { map }, timeoutSeconds });
}

export async function listMaps(): Promise<OwnMap[]> {
  return (await http.GET("/me/maps")).maps;
}

export async function loadMap(id: string): Promise<LoadedMap> {
  const { map, ...own } = await http.GET("/me/maps/{id}", { params: { path: { id } } });
  if (!map) throw new Error("The server sent no map.");
  return { ...own, map };
}

function named(name: string, map: MapFile): Schemas["MapToKeep"] {
  return { name: name.trim() || t("maps.untitled"), map };
}

export async function loadLibraryMap(id: string): Promise<Required<LibraryMap>> {
  const { map, ...entry } = await http.GET("/library/{id}", {
    params: { path: { id } },
    timeoutSeconds,
  });
  if (!map) throw new Error("The server sent no map.");
  return { ...entry, map };
}

export function keepMap(name: string, map: MapFile): Promise<OwnMap> {
  return http.create("/me/maps", { body: named(name, map) });
}

/** Without a revision, it replaces whatever is there. */
export function replaceMap(
  id: string,
  name: string,
  map: MapFile,
  revision?: number,
): Promise<OwnMap> {
  const headers = revision === undefined ? {} : replacing(revision);
  return http.PUT("/me/maps/{id}", {
    params: { path: { id } },
    body: named(name, map),
    headers,
    timeoutSeconds,
  });
}

/** Where the browser keeps the edits of a map that are not saved. */
export const editsKey = (id: string): string => `map:${id}`;

export async function deleteMap(id: string): Promise<void> {
  await http.DELETE("/me/maps/{id}", { params: { path: { id } } });
  writeForTab(editsKey(id), undefined);
}
