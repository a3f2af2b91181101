import type { ToolCall } from "../model/models.ts";
import { closedSpansIn } from "../model/structured.ts";
import { isFields, parseArguments } from "./arguments.ts";

type Written = Omit<ToolCall, "id">;

const TAGGED = /<tool_call>([\s\S]*?)(?:<\/tool_call>|$)/g;
const FUNCTION = /<function=([\w.-]+)>([\s\S]*?)<\/function>/g;
const PARAMETER = /<parameter=([\w-]+)>\n?([\s\S]*?)\n?<\/parameter>/g;

/**
 * The calls that a model wrote into its text, where its server did not recognise them. Bare JSON counts only when it
 * ends the reply and names a tool on offer: an answer that merely shows a call is no call.
 */
export function callsWrittenIn(text: string, isOffered: (name: string) => boolean): Written[] {
  const functions = [...text.matchAll(FUNCTION)].map(([, name = "", body = ""]) => fromFunction(name, body));
  if (functions.length > 0) return functions;
  const tagged = [...text.matchAll(TAGGED)].flatMap(([, body = ""]) => fromJson(body) ?? malformed(body));
  if (tagged.length > 0) return tagged;
  const spans = closedSpansIn(text);
  const last = spans.at(-1);
  if (!last || !text.replace(/[\s`]+$/, "").endsWith(last)) return [];
  return spans.flatMap((span) => fromJson(span) ?? []).filter(({ name }) => isOffered(name));
}

function fromFunction(name: string, body: string): Written {
  const parameters = [...body.matchAll(PARAMETER)].map(([, key, value]) => [key, value]);
  return { name, arguments: parameters.length > 0 ? JSON.stringify(Object.fromEntries(parameters)) : body };
}

function fromJson(json: string): Written[] | undefined {
  const calls = [parseArguments(json)].flat().flatMap((value) => {
    const call = isFields(value) && isFields(value.function) ? value.function : value;
    if (!isFields(call)) return [];
    const name = call.name ?? call.tool;
    const input = call.arguments ?? call.parameters ?? call.args;
    return typeof name === "string" && input !== undefined ? [{ name, arguments: JSON.stringify(input) }] : [];
  });
  return calls.length > 0 ? calls : undefined;
}

/** Plainly meant as a call, so it is answered as a failed one and not taken for the end of the task. */
function malformed(body: string): Written[] {
  const name = /"name"\s*:\s*"([\w.-]+)"/.exec(body)?.[1];
  return name ? [{ name, arguments: body }] : [];
}
