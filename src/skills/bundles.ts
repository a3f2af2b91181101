import { isUtf8 } from "node:buffer";
import { chmod, mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { z } from "zod";
import { defineSkill, type Skill } from "../agent/skill.ts";
import { HandoverError } from "../core/errors.ts";
import { SKILL_FILE } from "../core/library.ts";
import { extensionOf, ProjectPathSchema } from "../core/paths.ts";
import { listOf, truncate } from "../core/words.ts";
import type { Bundle, Library } from "../library/library.ts";
import { Folder } from "../store/folder.ts";
import { inParts, partOf, resultRoom } from "./parts.ts";
import { commandResult } from "./shell.ts";

const INTERPRETERS = new Map([
  ["js", "node"],
  ["mjs", "node"],
  ["cjs", "node"],
  ["py", "python3"],
  ["sh", "bash"],
]);

const bundleRead = (library: Library) =>
  defineSkill({
    id: "bundle.read",
    description: "Read a skill bundle's instructions, or another of its files.",
    input: z.object({ name: z.string(), path: ProjectPathSchema.optional(), part: z.int().min(1).optional() }),
    async run({ name, path = SKILL_FILE, part = 1 }, context) {
      const bundle = await approvedBundle(name, library);
      const bytes = bundle.files.get(path);
      if (!bytes || !isUtf8(bytes)) throw lacks(bundle, `text file ${path}`, [...bundle.files.keys()]);
      const { text, position } = partOf(inParts(new TextDecoder().decode(bytes), resultRoom(context)), part, path);
      const others = path === SKILL_FILE ? [...bundle.files.keys()].filter((other) => other !== path) : [];
      const listing = others.length > 0 ? `The bundle also holds: ${truncate(others.join(", "), 2000)}` : "";
      return {
        text: [text, position, listing].filter(Boolean).join("\n\n"),
        summary: `Read ${path} of the bundle ${name}`,
      };
    },
  });

const bundleRun = (library: Library) =>
  defineSkill({
    id: "bundle.run",
    description: "Run a script of a skill bundle in the project's folder, with no network.",
    input: z.object({ name: z.string(), script: ProjectPathSchema, args: z.array(z.string()).default([]) }),
    async run({ name, script, args }, context) {
      const bundle = await approvedBundle(name, library);
      if (!scriptsOf(bundle).includes(script)) throw lacks(bundle, `script ${script}`, scriptsOf(bundle));
      // What runs is a copy of the approved bytes, whatever becomes of the library's folder meanwhile.
      const copy = new Folder(await mkdtemp(join(tmpdir(), "handover-")));
      try {
        for (const [path, bytes] of bundle.files) await copy.write(path, bytes);
        for (const path of scriptsOf(bundle)) await chmod(join(copy.root, path), 0o755);
        const [interpreter, file] = [INTERPRETERS.get(extensionOf(script)), join(copy.root, script)];
        const label = [`${name}/${script}`, ...args].join(" ");
        const run = interpreter ? ([interpreter, file, ...args] as const) : ([file, ...args] as const);
        const command = { run, label, folder: context.workspace.root, readable: [copy.root] };
        return commandResult(label, await context.host.sandbox.run(command, context));
      } finally {
        await rm(copy.root, { recursive: true, force: true });
      }
    },
  });

/** The skills with which an agent uses these bundles. */
export function bundleSkills(bundles: Bundle[], library: Library): Skill[] {
  if (bundles.length === 0) return [];
  const hasScripts = bundles.some((bundle) => scriptsOf(bundle).length > 0);
  return hasScripts ? [bundleRead(library), bundleRun(library)] : [bundleRead(library)];
}

function scriptsOf({ files }: Bundle): string[] {
  return [...files]
    .filter(([path, bytes]) => INTERPRETERS.has(extensionOf(path)) || bytes.toString("latin1", 0, 2) === "#!")
    .map(([path]) => path);
}

/** Asked at every use, since a bundle can change or lose its approval in the middle of a task. */
async function approvedBundle(name: string, library: Library): Promise<Bundle> {
  const bundle = (await library.approvedBundles()).find((each) => each.name === name);
  if (bundle) return bundle;
  const problem = `There is no approved skill bundle "${name}".`;
  throw new HandoverError({ code: "not-approved", kind: "forbidden", problem, fix: "Do the task without it." });
}

function lacks({ name }: Bundle, what: string, choices: string[]): HandoverError {
  const fix = choices.length > 0 ? `It has ${truncate(listOf(choices), 1000)}.` : "Follow its instructions yourself.";
  return new HandoverError({
    code: "no-such-file",
    kind: "not-found",
    problem: `The bundle ${name} has no ${what}.`,
    fix,
  });
}
