import { fileUrl, type Place } from "../../client/addresses.ts";
import { request } from "../../client/http.ts";
import { MAX_SHOWN_BYTES } from "../../viewers/use-file.ts";

/** A file's text to the byte, its byte order mark included. Null if it is no UTF-8 text, or too long to edit here. */
export async function exactText(place: Place, path: string): Promise<string | null> {
  const bytes = new Uint8Array(await (await request(fileUrl(place, path))).arrayBuffer());
  if (bytes.length > MAX_SHOWN_BYTES || bytes.includes(0)) return null;
  try {
    return new TextDecoder("utf-8", { fatal: true, ignoreBOM: true }).decode(bytes);
  } catch {
    return null;
  }
}
