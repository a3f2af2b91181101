import type { Snapshot } from "../core/snapshot.ts";
import type { Records } from "./records.ts";

export type StoredFiles = { files: Snapshot; read(path: string): Promise<Buffer>; records: Records };
