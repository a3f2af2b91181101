import { mkdirSync, readFileSync, statSync } from "node:fs";
import { dirname, join } from "node:path";
import writeFileAtomic from "write-file-atomic";
import { z } from "zod";
import { HandoverError, messageOf } from "../../core/errors.ts";
import { describeFaults, validate } from "../../core/faults.ts";
import { EndpointValuesSchema, KeysSchema, SettingValuesSchema } from "../../core/settings-view.ts";

const ofAnyServer = {
  allowed: z.boolean().optional(),
  timeoutSeconds: z.number().positive().max(3600).optional(),
  // Other programs write it, and entries are copied from them.
  type: z.enum(["stdio", "http"]).optional(),
};
const McpServerSchema = z.union([
  z.strictObject({
    command: z.string().min(1),
    args: z.array(z.string()).optional(),
    env: z.record(z.string(), z.string()).optional(),
    ...ofAnyServer,
  }),
  z.strictObject({ url: z.url(), headers: z.record(z.string(), z.string()).optional(), ...ofAnyServer }),
]);

const SavedEndpointSchema = EndpointValuesSchema.extend({ apiKey: KeysSchema.shape.apiKey });
export type SavedEndpoint = z.infer<typeof SavedEndpointSchema>;

const SavedSchema = SettingValuesSchema.extend({
  otherEndpoints: z.array(SavedEndpointSchema).optional(),
  mcpServers: z.record(z.string(), McpServerSchema).optional(),
});
export type Saved = z.infer<typeof SavedSchema>;

/** `settings.json` in the data folder: written by the Settings page, and open to editing by hand. */
export class SavedFile {
  readonly path: string;

  constructor(home: string) {
    this.path = join(home, "settings.json");
  }

  /** Differs whenever the file was written, by whichever process. Null when there is no file. */
  stamp(): string | null {
    const entry = statSync(this.path, { throwIfNoEntry: false });
    return entry ? `${entry.ino}:${entry.mtimeMs}:${entry.size}` : null;
  }

  read(): Saved {
    if (this.stamp() === null) return {};
    const read = validate(SavedSchema, this.#json());
    if (!read.faults) return read.value;
    throw this.#invalid(describeFaults(read.faults));
  }

  write(saved: Saved): void {
    mkdirSync(dirname(this.path), { recursive: true, mode: 0o700 });
    writeFileAtomic.sync(this.path, `${JSON.stringify(saved, null, 2)}\n`, { mode: 0o600 });
  }

  #json(): unknown {
    const text = new TextDecoder().decode(readFileSync(this.path));
    try {
      return JSON.parse(text);
    } catch (error) {
      // The parser quotes the text around the fault, which may be a key.
      throw this.#invalid(`it is not JSON${/ at position \d+/.exec(messageOf(error))?.[0] ?? ""}`);
    }
  }

  #invalid(reason: string): HandoverError {
    return new HandoverError({
      code: "invalid-setting",
      kind: "setup",
      problem: `${this.path} is not valid: ${reason}.`,
      fix: "Correct the file (plain JSON: no comments or trailing commas), or delete it and save the settings again.",
    });
  }
}
