/** The serving side of the chat-completions protocol, for whatever stands in for a model. */

export type ChatRequest = {
  model: string;
  messages: {
    role: string;
    content?: string | { text?: string }[] | null;
    tool_calls?: { id: string }[];
  }[];
  response_format?: { json_schema?: { name?: string } };
};

export type ChatAnswer = { text: string; calls: { id: string; name: string; arguments: string }[] };

export function textOf({ content }: ChatRequest["messages"][number]): string {
  return Array.isArray(content) ? content.map((part) => part.text ?? "").join("\n") : (content ?? "");
}

/** The title in the `# Task:` line that opens an agent's conversation. */
export function taskOf({ messages }: ChatRequest): string | undefined {
  const opening = messages.find(({ role }) => role === "user");
  return opening && /^# Task: (.*)/.exec(textOf(opening))?.[1]?.trim();
}

/** An answer as a model streams it: the text, then each call, in pieces of `size` characters. */
export function deltasOf({ text, calls }: ChatAnswer, size: number): object[] {
  const pieces = (whole: string) => whole.match(new RegExp(`.{1,${size}}`, "gsu")) ?? [];
  return [
    ...pieces(text).map((content) => ({ content })),
    ...calls
      .flatMap(({ id, name, arguments: input }, index) => [
        { index, id, type: "function", function: { name, arguments: "" } },
        ...pieces(input).map((piece) => ({ index, function: { arguments: piece } })),
      ])
      .map((call) => ({ tool_calls: [call] })),
  ];
}

export function serverEvent(data: unknown): string {
  return `data: ${JSON.stringify(data)}\n\n`;
}

export const END_OF_STREAM = "data: [DONE]\n\n";
