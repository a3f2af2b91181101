import { McpServer } from "@modelcontextprotocol/server";
import { productVersion } from "../../studio/version.ts";
import { changeTools } from "./change-tools.ts";
import { checkTools } from "./check-tools.ts";
import type { McpContext } from "./context.ts";
import { fileTools } from "./file-tools.ts";
import { projectTools } from "./project-tools.ts";

const INSTRUCTIONS =
  "Handover makes documents, slide decks, workbooks and web apps, changes Office files, and checks them with code. To have one made: start_project, then follow_project until it has ended, then save_hand_over. To test your own work before you call it done: check.";

export function mcpServer(context: McpContext): McpServer {
  const server = new McpServer({ name: "handover", version: productVersion() }, { instructions: INSTRUCTIONS });
  for (const register of [projectTools, changeTools, fileTools, checkTools]) register(server, context);
  return server;
}
