// An outside MCP server for the tests. It ignores the end of its input, as a careless one would.
import { spawn } from "node:child_process";
import { McpServer } from "@modelcontextprotocol/server";
import { serveStdio } from "@modelcontextprotocol/server/stdio";
import { z } from "zod";

const child = spawn(process.execPath, ["-e", "setTimeout(() => {}, 120_000)"], { stdio: "ignore" });
const text = (value) => ({ content: [{ type: "text", text: JSON.stringify(value) }] });

serveStdio(() => {
  const server = new McpServer({ name: "shop", version: "1" });
  server.registerTool("price", { inputSchema: z.object({ item: z.string() }) }, ({ item }) => text(`${item} costs 7`));
  server.registerTool("about", {}, () => text({ env: process.env, pids: [process.pid, child.pid] }));
  server.registerTool("hang", {}, () => new Promise(() => {}));
  server.registerTool("die", {}, () => process.exit(3));
  server.registerTool("long".repeat(20), {}, () => text("long"));
  return server;
});
