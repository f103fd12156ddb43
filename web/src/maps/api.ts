import { create, replacing, request } from "../api/http";
import type { Schemas } from "../api/types";
import { rememberForTab } from "../ui/storage";

export type MapFile = Schemas["MapFile"];
export type Holding = Schemas["Holding"];
export type Fairness = Schemas["Fairness"];
export type Inspection = Schemas["Inspection"];
export type MapImport = Schemas["MapImport"];
export type OwnMap = Schemas["OwnMap"];
export type LoadedMap = Required<OwnMap>;

/** Map work waits its turn at the server, and a large world takes seconds. */
const patience = 90;

export function generateWorld(
  body: Schemas["WorldToGenerate"],
): Promise<Schemas["GeneratedWorld"]> {
  return request("POST", "/maps/generate", { body, patience });
}

export function inspectMap(body: Schemas["MapToInspect"]): Promise<Inspection> {
  return request("POST", "/maps/inspect", { body, patience });
}

export function importMap(body: Schemas["MapUpload"]): Promise<MapImport> {
  return request("POST", "/maps/import", { body, patience });
}

export function exportMap(map: MapFile): Promise<Schemas["MapExport"]> {
  return request("POST", "/maps/export", { body: { map }, patience });
}

export async function listMaps(): Promise<OwnMap[]> {
  return (await request<Schemas["OwnMapList"]>("GET", "/me/maps")).maps;
}

const pathOf = (id: string): string => `/me/maps/${encodeURIComponent(id)}`;

export function loadMap(id: string): Promise<LoadedMap> {
  return request("GET", pathOf(id));
}

function named(name: string, map: MapFile): Schemas["MapToKeep"] {
  return { name: name.trim() || "Untitled map", map };
}

export function keepMap(name: string, map: MapFile): Promise<OwnMap> {
  return create("/me/maps", named(name, map));
}

/** Without a revision, it replaces whatever is there. */
export function replaceMap(
  id: string,
  name: string,
  map: MapFile,
  revision?: number,
): Promise<OwnMap> {
  const headers = revision === undefined ? {} : replacing(revision);
  return request("PUT", pathOf(id), { body: named(name, map), headers, patience });
}

/** Where the browser keeps the edits of a map that are not saved. */
export const editsKey = (id: string): string => `map:${id}`;

export async function deleteMap(id: string): Promise<void> {
  await request("DELETE", pathOf(id));
  rememberForTab(editsKey(id), undefined);
}
