import type { CallToolResult, McpServer } from "@modelcontextprotocol/server";
import { problemOf } from "../../core/errors.ts";
import type { Project } from "../../core/project.ts";
import type { Settings } from "../../core/settings.ts";
import type { Studio } from "../../studio/studio.ts";

/** What the tools are given. Paths are those of the machine that the client runs on, which is this one. */
export type McpContext = {
  /** Opened on first use: `check` and `verify` need no database. */
  studio(): Promise<Studio>;
  settings(): Settings;
  /** The ids of the uploads. */
  upload(studio: Studio, paths: string[]): Promise<string[]>;
  /** Writes the hand-over into a folder, and says what is there. */
  deliver(studio: Studio, project: Project, folder: string): Promise<object>;
};

/** One file of tools. */
export type Tools = (server: McpServer, context: McpContext) => void;

/** A tool's answer: an object, or one or more texts. A failure comes back with its fix, as a result that the calling model can read. */
export async function answer(work: () => Promise<object | string | string[]>): Promise<CallToolResult> {
  try {
    const value = await work();
    if (typeof value === "string" || Array.isArray(value))
      return { content: [value].flat().map((text) => ({ type: "text", text })) };
    return { content: [{ type: "text", text: JSON.stringify(value) }], structuredContent: { ...value } };
  } catch (error) {
    return { content: [{ type: "text", text: JSON.stringify(problemOf(error)) }], isError: true };
  }
}
