// Every npm script starts here, so that each works in a fresh clone on a machine that has only Node.
// This file uses no recent syntax: an old Node must get as far as the message.
const [major, minor] = process.versions.node.split(".").map(Number);

if (major < 20 || (major === 20 && minor < 19)) {
  console.error(`error: Handover needs Node 20.19 or later, and this is ${process.versions.node}.`);
  console.error("  fix: Install a current Node from https://nodejs.org, then run this command again.");
  process.exitCode = 2;
} else {
  import("./bootstrap/tasks.mjs").then(({ runTask }) => runTask(process.argv[2], process.argv.slice(3)));
}
