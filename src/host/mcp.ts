import { fileURLToPath } from "node:url";
import type { CallToolResult, Client, FetchLike, Tool, Transport } from "@modelcontextprotocol/client";
import { HandoverError, messageOf } from "../core/errors.ts";
import { redact } from "../core/redact.ts";
import type { McpServer } from "../core/settings.ts";
import { plural } from "../core/words.ts";
import { createLog } from "../store/log.ts";
import { networkVariables, proxyPasswords } from "./outbound/network-variables.ts";
import { networkFault, sendOut } from "./outbound.ts";

const START_SECONDS = 30;
const CALL_SECONDS = 120;
const KEPT_LOG_CHARACTERS = 600;

export type NamedServer = McpServer & { name: string };

/** Outside MCP servers. Each is started when it is first needed, shared by all tasks, and started anew if it dies. */
export type Mcp = {
  tools(server: NamedServer, signal: AbortSignal): Promise<Tool[]>;
  call(server: NamedServer, tool: string, input: Record<string, unknown>, signal: AbortSignal): Promise<CallToolResult>;
  close(): Promise<void>;
};

type Connection = { settings: string; log: string; client: Promise<Client>; closing: AbortController };

export function createMcp(log = createLog({})): Mcp {
  const connections = new Map<string, Connection>();
  const ending = new Set<Promise<void>>();
  let closed = false;

  function drop(name: string, connection: Connection): void {
    if (connections.get(name) !== connection) return;
    connections.delete(name);
    connection.closing.abort();
    const ended = connection.client.then(
      (client) => client.close().catch(log.failure("An MCP server could not be ended", { server: name })),
      // Whoever waited for a start that failed has been told.
      () => {},
    );
    ending.add(ended);
    void ended.then(() => ending.delete(ended));
  }

  function connectionTo(server: NamedServer): Connection {
    const settings = JSON.stringify(server);
    const known = connections.get(server.name);
    if (known?.settings === settings) return known;
    if (known) drop(server.name, known);
    const closing = new AbortController();
    if (closed) closing.abort();
    const client = connect(server, closing.signal, {
      onLog: (text) => {
        connection.log = redact(connection.log + text, proxyPasswords()).slice(-KEPT_LOG_CHARACTERS);
      },
      onClose: () => drop(server.name, connection),
    });
    const connection: Connection = { settings, log: "", client, closing };
    connections.set(server.name, connection);
    return connection;
  }

  async function ask<Answer>(
    server: NamedServer,
    usualSeconds: number,
    signal: AbortSignal,
    request: (client: Client, options: { timeout: number; signal: AbortSignal }) => Promise<Answer>,
  ): Promise<Answer> {
    const connection = connectionTo(server);
    const timeout = (server.timeoutSeconds ?? usualSeconds) * 1000;
    try {
      return await request(await connection.client, { timeout, signal });
    } catch (error) {
      signal.throwIfAborted();
      // A refusal in the protocol's own terms comes from a healthy server. After anything else it is started anew.
      if (!(error instanceof (await import("@modelcontextprotocol/client")).ProtocolError))
        drop(server.name, connection);
      throw failure(server, error, connection.log);
    }
  }

  return {
    tools: (server, signal) =>
      ask(server, START_SECONDS, signal, async (client, options) => (await client.listTools({}, options)).tools),
    call: (server, name, input, signal) =>
      ask(server, CALL_SECONDS, signal, (client, options) => client.callTool({ name, arguments: input }, options)),
    async close() {
      closed = true;
      for (const [name, connection] of connections) drop(name, connection);
      await Promise.all(ending);
    },
  };
}

type Listeners = { onLog(text: string): void; onClose(): void };

async function connect(server: McpServer, signal: AbortSignal, { onLog, onClose }: Listeners): Promise<Client> {
  const { Client } = await import("@modelcontextprotocol/client");
  const client = new Client({ name: "handover", version: "1" });
  try {
    const transport = await transportTo(server, onLog);
    signal.throwIfAborted();
    await client.connect(transport, { signal, timeout: (server.timeoutSeconds ?? START_SECONDS) * 1000 });
  } catch (error) {
    onClose();
    await client.close();
    throw error;
  }
  client.onclose = onClose;
  return client;
}

async function transportTo(server: McpServer, onLog: Listeners["onLog"]): Promise<Transport> {
  if ("url" in server) {
    const { StreamableHTTPClientTransport } = await import("@modelcontextprotocol/client");
    // A redirect would carry the headers, which hold keys, to an address that the user did not name.
    const requestInit: RequestInit | undefined = server.headers && { headers: server.headers, redirect: "error" };
    // undici's types and the DOM's describe the same objects, but do not know it.
    return new StreamableHTTPClientTransport(new URL(server.url), {
      requestInit,
      fetch: sendOut as unknown as FetchLike,
    });
  }
  const { StdioClientTransport } = await import("@modelcontextprotocol/client/stdio");
  const tether = fileURLToPath(new URL("../../templates/mcp/tether.mjs", import.meta.url));
  // To `env` the transport adds a short allow-list, such as HOME and PATH, and nothing else of this process's.
  const transport = new StdioClientTransport({
    command: process.execPath,
    args: [tether, server.command, ...(server.args ?? [])],
    env: { ...networkVariables(), ...server.env },
    stderr: "pipe",
  });
  transport.stderr?.on("data", (chunk) => onLog(String(chunk)));
  return transport;
}

function failure({ name }: NamedServer, cause: unknown, log: string): HandoverError {
  const fault = networkFault(cause);
  if (fault) {
    const problem = `The MCP server “${name}” cannot be reached. ${fault.problem}`;
    return new HandoverError({ code: "mcp-failed", kind: "service", problem, fix: fault.fix, cause });
  }
  const { data, cause: beneath } = cause as { data?: { timeout?: number }; cause?: unknown };
  const what = data?.timeout
    ? `did not answer within ${plural(data.timeout / 1000, "second")}`
    : `failed: ${messageOf(beneath ?? cause).replace(/\.$/, "")}`;
  return new HandoverError({
    code: "mcp-failed",
    kind: "service",
    problem: `The MCP server “${name}” ${what}.${log.trim() && `\nIts last words: ${log.trim()}`}`,
    fix: "Its entry is under `mcpServers` in settings.json.",
    cause,
  });
}
