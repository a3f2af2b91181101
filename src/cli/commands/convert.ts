import { existsSync } from "node:fs";
import { format, parse, resolve } from "node:path";
import { HandoverError } from "../../core/errors.ts";
import { createHost } from "../../host/host.ts";
import { convertInStyle, type Format } from "../../studio/convert.ts";
import { loadSettings } from "../../studio/settings/load-settings.ts";
import { EXIT } from "../exit-status.ts";
import type { Terminal } from "../terminal.ts";
import { requireFile, requireTemplate, writeUserFile } from "../user-files.ts";
import { MARK } from "../views/style.ts";

type Flags = { to: Format; template?: string; brand?: string; out?: string };

export default async function convert(terminal: Terminal, file: string, flags: Flags) {
  await requireFile(file);
  const path = destination(file, flags);
  const template = await requireTemplate(flags.template);
  const settings = loadSettings();
  const host = createHost(settings);
  // Only a PDF starts another program, which must be closed. Any other conversion may simply be killed.
  const signal = flags.to === "pdf" ? terminal.interruption() : new AbortController().signal;
  const options = { home: settings.home, template, brand: flags.brand, host, signal };
  const { bytes, notes } = await convertInStyle(file, flags.to, options).finally(() => host.close());

  terminal.warn(notes, (all) => all.map((note) => `${MARK.warning} ${note}`));
  if (path === null) {
    terminal.result({ text: new TextDecoder().decode(bytes), notes }, ({ text }) => text.trimEnd().split("\n"));
  } else {
    await writeUserFile(path, bytes);
    terminal.result({ path, size: bytes.length, notes }, (written) => [`${MARK.good} Wrote ${written.path}`]);
  }
  return EXIT.done;
}

/** Null for standard output. Only a file that -o names is ever replaced, and never the source. */
function destination(file: string, { to, out }: Flags): string | null {
  if (out === undefined && to === "text") return null;
  const path = out ?? format({ ...parse(file), base: undefined, ext: `.${to}` });
  if (resolve(path) === resolve(file)) {
    throw new HandoverError({
      code: "same-file",
      problem: `That would overwrite ${file} itself.`,
      fix: "Name another file with -o.",
    });
  }
  if (out === undefined && existsSync(path)) {
    const fix = `Add \`-o ${path}\` to replace it, or name another file.`;
    throw new HandoverError({ code: "file-exists", problem: `${path} already exists.`, fix });
  }
  return path;
}
