import type { Folder } from "../store/folder.ts";

const HAND_OVER_LIMITS = { entries: 50_000, bytes: 4 * 1024 ** 3 };

/** Unpacks a hand-over. The zip library is loaded only now, since most are verified as folders. */
export async function unzipTo(file: string, folder: Folder): Promise<void> {
  const { extractZip } = await import("./zip.ts");
  await extractZip(file, folder, HAND_OVER_LIMITS);
}
