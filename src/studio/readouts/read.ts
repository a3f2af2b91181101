import { LRUCache } from "lru-cache";
import { HandoverError } from "../../core/errors.ts";
import type { ReadoutTable } from "../../core/readout.ts";
import type { SourcePart } from "../../core/source.ts";
import { inThread } from "../../formats/in-thread.ts";
import type { LoadedFile } from "../../formats/load.ts";
import type { KeptTable } from "../../formats/table.ts";
import { notesBeforeScans } from "../../sources/attachments/scans.ts";

import { refuseBlind } from "../../sources/attachments.ts";
import { attachedTables, namedTables } from "../../sources/computed/tables.ts";
import { SourceStore } from "../../sources/source-store.ts";
import { loadProject } from "../../store/rows.ts";
import type { Services } from "../services.ts";
import { uploadsOf } from "../uploads.ts";
import { charactersIn, type WholeReadout } from "./paging.ts";

/** An upload, or a project's attachment by the id of its source. */
export type ReadoutOf = { upload: string } | { project: string; source: string };

const REMEMBERED = { files: 100, characters: 100_000_000, ms: 15 * 60_000 };

/** Keeps what was read while someone turns its pages. Neither an upload nor a source's text ever changes. */
function remembered<Value extends { parts: SourcePart[] }>() {
  return new LRUCache<string, Value, () => Promise<Value>>({
    max: REMEMBERED.files,
    maxSize: REMEMBERED.characters,
    sizeCalculation: ({ parts }) => charactersIn(parts) + 1,
    ttl: REMEMBERED.ms,
    ttlAutopurge: true,
    updateAgeOnGet: true,
    ignoreFetchAbort: true,
    fetchMethod: (_key, _stale, { context: read }) => read(),
  });
}

export class ReadoutLoader {
  readonly #services: Services;
  readonly #uploads = remembered<LoadedFile>();
  readonly #texts = remembered<{ parts: SourcePart[] }>();

  constructor(services: Services) {
    this.#services = services;
  }

  read(of: ReadoutOf): Promise<WholeReadout> {
    return "upload" in of ? this.#ofUpload(of.upload) : this.#ofAttachment(of.project, of.source);
  }

  /** No model is paid before a run, so a note stands in for what a vision model will read. */
  async #ofUpload(id: string): Promise<WholeReadout> {
    const { store, settings } = this.#services;
    const { name, location } = await uploadsOf(store).locate(id);
    const context = () => inThread("loadFile", [name, location]);
    const file = await this.#uploads.forceFetch(id, { context });
    const canSee = Boolean(settings().models.vision);
    if (!canSee) refuseBlind(name, file);
    const tables = (await namedTables([{ title: name, tables: file.tables }])).map(shown);
    return { name, notes: [...notesBeforeScans(file, canSee), ...file.notes], parts: file.parts, tables };
  }

  async #ofAttachment(projectId: string, id: string): Promise<WholeReadout> {
    const { store } = this.#services;
    const records = store.records((await loadProject(store.db, projectId)).id);
    const sources = new SourceStore(records);
    const all = await sources.list();
    const source = all.find((each) => each.id === id && each.kind === "attachment");
    if (!source) throw noSuchAttachment(id);
    const context = async () => ({ parts: (await sources.parts(source)) ?? [] });
    const { parts } = await this.#texts.forceFetch(`${projectId}/${id}`, { context });
    // A table's name depends on the files before it. Among all of them, a later version would stand in its place.
    const earlier = all.filter(({ fetchedAt }) => fetchedAt <= source.fetchedAt);
    const tables = (await attachedTables(earlier, records)).filter((table) => table.source.id === id).map(shown);
    return { name: source.title, notes: await sources.notes(source), parts, tables };
  }
}

function shown({ name, range, columns, size, sample, notes }: KeptTable & { name: string }): ReadoutTable {
  return { name, range, columns, rows: size, firstRows: sample, notes };
}

function noSuchAttachment(id: string): HandoverError {
  return new HandoverError({
    code: "no-such-source",
    kind: "not-found",
    problem: `This project has no attachment ${id}.`,
    fix: "Give the id of an attachment from the project's sources.",
    fixOnPage: "Choose one under Sources.",
  });
}
