#!/usr/bin/env node
const [major = 0, minor = 0] = process.versions.node.split(".").map(Number);

if (major < 20 || (major === 20 && minor < 19)) {
  console.error(`error: Handover needs Node 20.19 or later, and this is ${process.versions.node}.`);
  console.error("  fix: Install a current Node from https://nodejs.org.");
  process.exitCode = 2;
} else {
  // Loaded only now, because an older Node fails on it with a message that explains nothing.
  import("./program.ts").then(({ runProgram }) => runProgram(process.argv));
}
