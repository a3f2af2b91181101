import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { findProgram } from "../../src/host/sandbox/environment.ts";
import { temporaryFolder } from "./contexts.ts";

/** A shell script in the place of `sandbox-exec`. */
export function sandboxExec(script) {
  const program = join(temporaryFolder(), "sandbox-exec");
  writeFileSync(program, `#!/bin/sh\n${script}\n`, { mode: 0o755 });
  return program;
}

export const confinesNothing = () => sandboxExec('while [ "$1" != -p ]; do shift; done; shift 2; exec "$@"');

/** Really confines, on Linux. `without` is a flag of bubblewrap's to leave out. */
export function confinesByBubblewrap(without = "") {
  const variables = `STAND_IN="${findProgram("bwrap")} ${without}" INSIDE_OPTIONS="$NODE_OPTIONS" NODE_OPTIONS=`;
  return sandboxExec(`${variables} exec "${process.execPath}" "${join(import.meta.dirname, "sandbox-exec.mjs")}" "$@"`);
}
