import { once } from "node:events";
import { resolve } from "node:path";
import { serveStdio } from "@modelcontextprotocol/server/stdio";
import type { McpContext } from "../../server/mcp/context.ts";
import { mcpServer } from "../../server/mcp/mcp-server.ts";
import { openStudio } from "../../studio/open-studio.ts";
import { openSettings } from "../../studio/settings/settings-store.ts";
import type { Studio } from "../../studio/studio.ts";
import { deliver, refuseBadOut } from "../deliver.ts";
import { EXIT } from "../exit-status.ts";
import type { Terminal } from "../terminal.ts";
import { uploadAll } from "../user-files.ts";

/** Standard output belongs to the protocol, so this command prints nothing. */
export default async function mcp(terminal: Terminal, { auto }: { auto?: boolean }) {
  const settings = openSettings({ flags: auto ? { mode: "auto" } : {} }).current;
  let opened: Promise<Studio> | undefined;
  const context: McpContext = {
    settings,
    studio: () => (opened ??= openStudio({ settings, works: "own", attended: true })),
    upload: uploadAll,
    async deliver(studio, project, folder) {
      const flags = { out: resolve(folder) };
      await refuseBadOut(flags);
      return deliver(studio, project, flags);
    },
  };
  const server = serveStdio(() => mcpServer(context));
  await Promise.race([once(process.stdin, "end"), once(terminal.interruption(), "abort")]);
  await server.close();
  await opened?.then((studio) => studio.close());
  return EXIT.done;
}
