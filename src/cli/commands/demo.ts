import { listDemos, startDemo } from "../../studio/demo.ts";
import type { OutFlags } from "../options.ts";
import { runProject } from "../run-project.ts";
import type { Terminal } from "../terminal.ts";

export default async function demo(terminal: Terminal, name: string | undefined, flags: OutFlags) {
  const wanted = name ?? "document";
  const known = (await listDemos()).find((each) => each.name === wanted);
  if (known) terminal.say(known, ({ title, description }) => [`${title}. ${description}`, ""]);
  return runProject(terminal, flags, (studio) => startDemo(studio, wanted));
}
