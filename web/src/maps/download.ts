import { download } from "../base/download";
import { exportMap, type MapFile } from "./api";

export async function downloadForTiled(name: string, map: MapFile): Promise<void> {
  download(`${name}.tmx`, (await exportMap(map)).tmx);
}

export function downloadAsJson(name: string, map: MapFile): void {
  download(`${name}.json`, `${JSON.stringify(map, undefined, 1)}\n`);
}
