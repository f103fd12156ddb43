import { Refusal } from "../../api/refusal";
import { t } from "../../text/t";

export interface Upload {
  name: string;
  /** In Base64. */
  file: string;
}

const mebibyte = 2 ** 20;

/** Each choice sends the file again, so a large one is packed first. */
async function packed(file: File): Promise<Blob> {
  const [first, second] = new Uint8Array(await file.slice(0, 2).arrayBuffer());
  const isGzip = first === 0x1f && second === 0x8b;
  if (isGzip || file.size < mebibyte / 16 || !("CompressionStream" in window)) return file;
  return new Response(file.stream().pipeThrough(new CompressionStream("gzip"))).blob();
}

function inBase64(blob: Blob): Promise<string> {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result).replace(/^data:[^,]*,?/, ""));
    reader.onerror = () => reject(new Refusal(t("maps.upload.unreadable")));
    reader.readAsDataURL(blob);
  });
}

export async function readUpload(file: File): Promise<Upload> {
  const tooLarge = new Refusal(t("maps.upload.tooLarge", { name: file.name }));
  if (file.size > 24 * mebibyte) throw tooLarge;
  const blob = await packed(file);
  // Base64 makes it a third larger, and a request may have 8 MiB.
  if (blob.size > 5.9 * mebibyte) throw tooLarge;
  return { name: file.name, file: await inBase64(blob) };
}
