// Takes the arguments of macOS's sandbox-exec, and enforces the profile's rules for paths with bubblewrap.
// It shows that the profile names the right paths, and nothing about how a Mac reads it.
import { spawnSync } from "node:child_process";
import { existsSync } from "node:fs";

const args = process.argv.slice(2);
const parameters = {};
while (args[0] === "-D") {
  const [, name, value] = /^(\w+)=(.*)$/s.exec(args.splice(0, 2)[1]);
  parameters[name] = value;
}
const [, profile, ...command] = args;

const MOUNTS = { "allow file-read*": "--ro-bind", "allow file-write*": "--bind", "deny file-write*": "--ro-bind" };
const mounts = profile.split("\n").flatMap((rule) => {
  const [, mount] = Object.entries(MOUNTS).find(([action]) => rule.startsWith(`(${action} `)) ?? [];
  const paths = [...rule.matchAll(/\(subpath \(param "(\w+)"\)\)/g)].map(([, name]) => parameters[name]);
  return mount ? paths.flatMap((path) => [mount, path, path]) : [];
});
const linux = ["/bin", "/lib", "/lib64", "/usr/lib64", "/etc/alternatives"].filter(existsSync);
const system = ["--proc", "/proc", "--dev", "/dev", ...linux.flatMap((path) => ["--ro-bind", path, path])];
const [bwrap, ...loosened] = process.env.STAND_IN.split(" ");
const isolation = ["--unshare-user", "--unshare-pid", "--unshare-net", "--cap-drop", "ALL"];
const flags = [...isolation.filter((flag) => !loosened.includes(flag)), ...system, ...mounts, "--remount-ro", "/"];
const env = {
  ...process.env,
  NODE_OPTIONS: process.env.INSIDE_OPTIONS,
  STAND_IN: undefined,
  INSIDE_OPTIONS: undefined,
};
process.exit(spawnSync(bwrap, [...flags, "--", ...command], { env, stdio: "inherit" }).status ?? 1);
