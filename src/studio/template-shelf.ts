import { join } from "node:path";
import type { Upload } from "../core/requests.ts";
import { isTheme } from "../core/themes.ts";
import { templatesFor } from "../kinds/templates.ts";
import { sha256OfFile } from "../store/hash.ts";
import { Records } from "../store/records.ts";
import type { Studio } from "./studio.ts";

type Kept = Upload & { addedAt: string };

/** The uploads that the user offered as templates, so that they can be chosen again. */
export class TemplateShelf {
  readonly #studio: Studio;
  readonly #kept: Records;

  constructor(studio: Studio, home: string) {
    this.#studio = studio;
    this.#kept = new Records(join(home, "templates"));
  }

  async add(upload: Upload): Promise<Upload> {
    await templatesFor(upload.name).validate((await this.#studio.uploads.locate(upload.id)).location, upload.name);
    await this.#kept.writeJson(`${upload.id}.json`, { ...upload, addedAt: new Date().toISOString() });
    return upload;
  }

  /** Newest first. */
  async list(): Promise<Upload[]> {
    const names = (await this.#kept.list()).filter((name) => name.endsWith(".json"));
    const kept = await Promise.all(names.map((name) => this.#kept.readJson<Kept>(name)));
    return kept.filter((each) => each !== null).sort((one, other) => other.addedAt.localeCompare(one.addedAt));
  }

  /** A sample in a theme or an upload, as PNG. */
  async preview(id: string, signal: AbortSignal): Promise<Uint8Array> {
    if (isTheme(id)) return templatesFor(id).preview(id, { host: this.#studio.host, signal });
    return this.sampleOf((await this.#studio.uploads.locate(id)).location, signal);
  }

  /** The same for any template file. It is rendered once. */
  async sampleOf(location: string, signal: AbortSignal): Promise<Uint8Array> {
    const name = `${await sha256OfFile(location)}.png`;
    if (!(await this.#kept.exists(name)))
      await this.#kept.write(name, await templatesFor(location).preview(location, { host: this.#studio.host, signal }));
    return this.#kept.read(name);
  }
}
