import { createReadStream, existsSync } from "node:fs";
import { basename } from "node:path";
import { fileURLToPath } from "node:url";
import { z } from "zod";
import { HandoverError } from "../core/errors.ts";
import type { Project } from "../core/project.ts";
import type { RunOptions } from "../core/requests.ts";
import { DemoSchema } from "../core/settings-view.ts";
import { listOf } from "../core/words.ts";
import { StrictNewProjectSchema } from "../kinds/schemas.ts";
import { readYamlFile } from "../library/yaml.ts";
import type { Studio } from "./studio.ts";

const example = (path: string) => fileURLToPath(new URL(`../../examples/${path}`, import.meta.url));
const recordingOf = (name: string) => example(`recordings/${name}.json`);

/** `attach` names files under examples/. */
const DemosSchema = z.array(
  DemoSchema.extend({ request: StrictNewProjectSchema, attach: z.array(z.string()).default([]) }),
);

/** The examples of examples/demos.yaml whose model was recorded. */
export async function listDemos(): Promise<z.infer<typeof DemosSchema>> {
  const demos = await readYamlFile(DemosSchema, example("demos.yaml"));
  return demos.filter(({ name }) => existsSync(recordingOf(name)));
}

/** Replays a recorded model through the real planner, skills and checks. Only the model's words are not live. */
export async function startDemo(studio: Studio, name: string, options: RunOptions = {}): Promise<Project> {
  const demos = await listDemos();
  const demo = demos.find((each) => each.name === name);
  if (!demo) {
    const names = demos.map((each) => each.name);
    throw new HandoverError({
      code: "unknown-demo",
      kind: "not-found",
      problem: `There is no recorded example called "${name}".`,
      fix:
        names.length > 0
          ? `Choose ${listOf(names, "disjunction")}.`
          : "Install Handover again: its recordings are gone.",
    });
  }
  const upload = async (path: string) => (await studio.uploads.add(basename(path), createReadStream(example(path)))).id;
  const attachments = await Promise.all(demo.attach.map(upload));

  return whileReplaying(
    name,
    (recording) => studio.projects.create({ ...demo.request, ...options, attachments, web: false }, recording),
    ({ id }) => studio.projects.settled(id),
  );
}

/** The name of the example that a recorded project plays, which is known by its brief. */
export async function demoOf(brief: string): Promise<string | undefined> {
  return (await listDemos()).find(({ request }) => request.brief.trim() === brief)?.name;
}

/** Serves an example's recording to the run that `open` opens, until `ended` says that the run is over. */
export async function whileReplaying<Opened>(
  name: string,
  open: (recording: { baseUrl: string }) => Promise<Opened>,
  ended: (opened: Opened) => Promise<unknown>,
): Promise<Opened> {
  const { startRecording } = await import("../model/recording.ts");
  const recording = await startRecording(recordingOf(name));
  const opened = open(recording);
  // The caller hears of a failure through `opened` and the project's status. Here it only ends the replay.
  Promise.allSettled([opened.then(ended)]).then(() => recording.close());
  return opened;
}
