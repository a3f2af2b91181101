import type { Activity } from "../core/trace.ts";
import { truncate } from "../core/words.ts";
import type { Progress, ToolCall } from "../model/models.ts";
import { isFields, parseArguments } from "./arguments.ts";

const QUIET_MS = 150;

const VERBS: Record<string, string> = {
  files_write: "Writing",
  files_append: "Adding to",
  files_edit: "Editing",
  files_read: "Reading",
  files_search: "Searching the files for",
  files_delete: "Deleting",
  web_search: "Searching the web for",
  web_research: "Researching",
  web_fetch: "Opening",
  shell_run: "Running",
};

/** Turns an agent's progress into what the user watches. Streamed pieces are shown a few times a second. */
export function reportActivity(show: (activity: Activity) => void = () => {}) {
  let shownAt = Number.NEGATIVE_INFINITY;
  return {
    waiting: () => show({ doing: "Thinking" }),
    running: (call: ToolCall) => show(activityOf(call)),
    streaming(progress: Progress): void {
      if (performance.now() - shownAt < QUIET_MS || progress.phase === "thinking") return;
      shownAt = performance.now();
      show(progress.phase === "calling" ? activityOf(progress.call) : { doing: "Answering" });
    },
  };
}

function activityOf({ name, arguments: json }: ToolCall): Activity {
  const { path, content, query, url, command } = fieldsSoFar(json);
  const subject = query ?? path ?? url ?? command;
  const verb = VERBS[name];
  if (!verb || typeof subject !== "string") return { doing: `Using ${name.replace("_", ".")}` };
  const doing = truncate(`${verb} ${subject}`, 120);
  const drafts = name === "files_write" || name === "files_append";
  return drafts && typeof content === "string" ? { doing, draft: { path: subject, text: content } } : { doing };
}

/** Arguments in mid-stream nearly always end inside a string. They are closed only to be shown, and never run. */
function fieldsSoFar(json: string): Record<string, unknown> {
  const withoutOpenEscape = json.replace(/\\(?:u[\da-f]{0,3})?$/i, "");
  const value = parseArguments(json) ?? parseArguments(`${json}"}`) ?? parseArguments(`${withoutOpenEscape}"}`);
  return isFields(value) ? value : {};
}
