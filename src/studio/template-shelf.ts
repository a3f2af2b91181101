import { join } from "node:path";
import type { Upload } from "../core/requests.ts";
import { isTheme } from "../core/themes.ts";
import { templatesFor } from "../kinds/templates.ts";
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

  /** A sample as PNG. An upload's is rendered once. */
  async preview(id: string, signal: AbortSignal): Promise<Uint8Array> {
    const tools = { host: this.#studio.host, signal };
    if (isTheme(id)) return templatesFor(id).preview(id, tools);
    const { location } = await this.#studio.uploads.locate(id);
    const name = `${id}.png`;
    if (!(await this.#kept.exists(name)))
      await this.#kept.write(name, await templatesFor(location).preview(location, tools));
    return this.#kept.read(name);
  }
}
