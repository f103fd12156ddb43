import { exportMap, type MapFile } from "./api";

function download(name: string, text: string): void {
  const href = URL.createObjectURL(new Blob([text], { type: "application/octet-stream" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

export async function downloadForTiled(name: string, map: MapFile): Promise<void> {
  download(`${name}.tmx`, (await exportMap(map)).tmx);
}

export function downloadAsJson(name: string, map: MapFile): void {
  download(`${name}.json`, `${JSON.stringify(map, undefined, 1)}\n`);
}
