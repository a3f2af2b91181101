// Loaded into Node programs in the sandbox. It steers connections to a granted host onto that host's bridge, below
// TLS, so that fetch and database drivers work unchanged and certificates are still verified.
import { Socket } from "node:net";

const localPorts = JSON.parse(process.env.GRANTED_HOSTS ?? "{}");
const connect = Socket.prototype.connect;

Socket.prototype.connect = function (...given) {
  // net.connect passes its arguments as one array.
  const args = Array.isArray(given[0]) ? given[0] : given;
  const options = typeof args[0] === "object" ? args[0] : { port: args[0], host: args[1] };
  const port = localPorts[`${options.host}:${options.port}`];
  if (!port) return connect.apply(this, given);
  const onConnect = args.find((arg) => typeof arg === "function");
  return connect.call(this, { ...options, host: "127.0.0.1", port }, onConnect);
};
