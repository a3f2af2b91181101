import type { FileHashes } from "../core/snapshot.ts";
import type { Records } from "./records.ts";

export type StoredFiles = { files: FileHashes; read(path: string): Promise<Buffer>; records: Records };
