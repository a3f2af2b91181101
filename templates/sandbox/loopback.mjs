// Loaded into Node programs in a sandbox that allows no TCP, because its loopback would be the machine's own. It gives
// them a private one, in which each port is a unix socket. It enforces nothing: without it, there is no network at all.
import { randomInt } from "node:crypto";
import dns from "node:dns";
import { existsSync, readdirSync, rmSync } from "node:fs";
import { syncBuiltinESMExports } from "node:module";
import { createConnection, Server, Socket } from "node:net";
import { join } from "node:path";
import tls from "node:tls";

const PORTS = process.env.LOOPBACK_PORTS;
const LOCAL_HOST = /^((.+\.)?localhost|127(\.\d+){3}|0\.0\.0\.0|::1?)$/i;
const ADDRESS = { address: "127.0.0.1", family: "IPv4" };

const isPort = (value) => /^\d+$/.test(String(value));

/** A socket is named for its port and its process, so that one left by a killed server does not hold the port. */
function socketOn(port) {
  const name = readdirSync(PORTS).find((each) => each.startsWith(`${port}-`) && isAlive(each));
  return name && join(PORTS, name);
}

function isAlive(name) {
  try {
    return process.kill(Number(name.split("-")[1]), 0);
  } catch {
    rmSync(join(PORTS, name), { force: true });
    return false;
  }
}

function sparePort() {
  const port = randomInt(49152, 65536);
  return socketOn(port) ? sparePort() : port;
}

/** The port and host that `listen` or `connect` was given, in any of their forms. Null for a path or a handle. */
function tcpOptionsIn([first, second]) {
  if (first && typeof first === "object") return "port" in first && !first.path ? first : null;
  const isPath = typeof first === "string" && !isPort(first);
  return isPath ? null : { port: isPort(first) ? first : 0, host: typeof second === "string" ? second : undefined };
}

function describeEnds(socket, localPort, remotePort) {
  const { address, family } = ADDRESS;
  const ends = { localAddress: address, localPort, remoteAddress: address, remoteFamily: family, remotePort };
  for (const [name, value] of Object.entries(ends)) Object.defineProperty(socket, name, { value, configurable: true });
}

const { listen } = Server.prototype;
Server.prototype.listen = function (...args) {
  const options = tcpOptionsIn(args);
  if (!options) return listen.apply(this, args);
  const port = Number(options.port) || sparePort();
  // Where the port is taken, Node itself answers EADDRINUSE.
  const path = socketOn(port) ?? join(PORTS, `${port}-${process.pid}`);
  this.address = () => (this.listening ? { ...ADDRESS, port } : null);
  this.prependListener("connection", (socket) => describeEnds(socket, port, 0));
  return listen.call(this, { path, signal: options.signal }, ...args.filter((arg) => typeof arg === "function"));
};

const { connect } = Socket.prototype;
Socket.prototype.connect = function (...given) {
  // net.connect passes its arguments as one array.
  const args = Array.isArray(given[0]) ? given[0] : given;
  const options = tcpOptionsIn(args);
  if (!options || !LOCAL_HOST.test(options.host || "localhost")) return connect.apply(this, given);
  const port = Number(options.port);
  describeEnds(this, 0, port);
  this.prependOnceListener("error", (error) => {
    if (error.code !== "ENOENT") return;
    Object.assign(error, { code: "ECONNREFUSED", message: `connect ECONNREFUSED ${ADDRESS.address}:${port}` });
  });
  const path = socketOn(port) ?? join(PORTS, String(port));
  return connect.call(this, { path }, ...args.filter((arg) => typeof arg === "function"));
};

// Left alone, TLS makes its own TCP handle, which cannot connect to a path.
const { connect: connectSecurely } = tls;
tls.connect = (...args) => {
  const options = Object.assign({}, tcpOptionsIn(args), ...args.filter((arg) => typeof arg === "object"));
  if (options.socket || options.path || !options.port) return connectSecurely(...args);
  const socket = createConnection({ host: options.host, port: options.port });
  return connectSecurely({ ...options, socket }, ...args.filter((arg) => typeof arg === "function"));
};

// The system's resolver is out of reach, and Vite and Vitest look localhost up as they start.
for (const resolver of [dns, dns.promises]) {
  resolver.lookup = new Proxy(resolver.lookup, {
    apply: (lookup, _, [name, ...rest]) => lookup(name === "localhost" ? ADDRESS.address : name, ...rest),
  });
}
syncBuiltinESMExports();

// A daemon can slip away before the warden has seen it. This folder goes when the command ends.
setInterval(() => existsSync(PORTS) || process.kill(process.pid, "SIGKILL"), 1000).unref();
