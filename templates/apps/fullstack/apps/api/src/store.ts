import { randomUUID } from "node:crypto";
import { existsSync, mkdirSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { join } from "node:path";

export type Stored<Fields> = Fields & { id: string; createdAt: string };

export type Collection<Fields> = {
  all(): Stored<Fields>[];
  get(id: string): Stored<Fields> | undefined;
  add(fields: Fields): Stored<Fields>;
  update(id: string, changes: Partial<Fields>): Stored<Fields> | undefined;
  remove(id: string): boolean;
};

/** `seed` is what a collection holds when it is first created. */
export type Store = { collection<Fields extends object>(name: string, seed?: Fields[]): Collection<Fields> };

/** Keeps each collection in a JSON file. It suits one server process and some thousands of rows. */
export function openStore(folder: string): Store {
  mkdirSync(folder, { recursive: true });
  return { collection: (name, seed = []) => openCollection(join(folder, `${name}.json`), seed) };
}

function openCollection<Fields extends object>(file: string, seed: Fields[]): Collection<Fields> {
  const stamp = (fields: Fields) => ({ id: randomUUID(), createdAt: new Date().toISOString(), ...fields });
  const all = (): Stored<Fields>[] => JSON.parse(readFileSync(file, "utf8"));
  const get = (id: string) => all().find((row) => row.id === id);
  // Synchronous, so that requests cannot interleave; renamed into place, so that a crash cannot leave half a file.
  const save = (rows: Stored<Fields>[]) => {
    writeFileSync(`${file}.tmp`, JSON.stringify(rows), { flush: true });
    renameSync(`${file}.tmp`, file);
  };
  if (!existsSync(file)) save(seed.map(stamp));

  return {
    all,
    get,
    add(fields) {
      const row = stamp(fields);
      save([...all(), row]);
      return row;
    },
    update(id, changes) {
      save(all().map((row) => (row.id === id ? { ...row, ...changes, id } : row)));
      return get(id);
    },
    remove(id) {
      if (!get(id)) return false;
      save(all().filter((row) => row.id !== id));
      return true;
    },
  };
}
