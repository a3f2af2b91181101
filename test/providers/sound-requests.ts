// For each wire, a sound conversation written by hand: a first request, and the next one once a tool has been called.

const PARAMETERS = () => ({ type: "object", properties: { city: { type: "string" } }, required: ["city"] });
const SYSTEM = "You forecast the weather.";
const TASK = "# Task: Forecast";
const RESULT = "Rain.";
const bearer = (apiKey) => ({ authorization: `Bearer ${apiKey}` });
const dataUrl = (base64) => `data:image/png;base64,${base64}`;

const anthropic = {
  first: ({ apiKey, models }) => ({
    path: "/messages",
    headers: { "x-api-key": apiKey, "anthropic-version": "2023-06-01" },
    body: {
      model: models.standard,
      max_tokens: 1000,
      system: SYSTEM,
      tools: [{ name: "weather", input_schema: PARAMETERS() }],
      messages: [{ role: "user", content: TASK }],
    },
  }),
  answer: (body, { content }) =>
    body.messages.push(
      { role: "assistant", content },
      { role: "user", content: [{ type: "tool_result", tool_use_id: content.at(-1).id, content: RESULT }] },
    ),
  show: (body, pictures) =>
    body.messages.push({
      role: "user",
      content: pictures.map((data) => ({ type: "image", source: { type: "base64", media_type: "image/png", data } })),
    }),
};

const responses = (headersOf) => ({
  first: ({ apiKey, models }) => ({
    path: "/responses",
    headers: headersOf(apiKey),
    body: {
      model: models.standard,
      store: false,
      include: ["reasoning.encrypted_content"],
      instructions: SYSTEM,
      tools: [{ type: "function", name: "weather", parameters: PARAMETERS() }],
      input: [{ role: "user", content: TASK }],
    },
  }),
  answer: (body, { output }) =>
    body.input.push(...output, { type: "function_call_output", call_id: output.at(-1).call_id, output: RESULT }),
  show: (body, pictures) =>
    body.input.push({
      role: "user",
      content: pictures.map((data) => ({ type: "input_image", image_url: dataUrl(data) })),
    }),
});

const google = {
  first: ({ apiKey, models }) => ({
    path: `/models/${models.standard}:generateContent`,
    headers: { "x-goog-api-key": apiKey },
    body: {
      systemInstruction: { parts: [{ text: SYSTEM }] },
      tools: [{ functionDeclarations: [{ name: "weather", parameters: PARAMETERS() }] }],
      contents: [{ role: "user", parts: [{ text: TASK }] }],
    },
  }),
  answer: (body, { candidates }) =>
    body.contents.push(
      { role: "model", parts: candidates[0].content.parts.filter((part) => part.functionCall) },
      { role: "user", parts: [{ functionResponse: { name: "weather", response: { content: RESULT } } }] },
    ),
  show: (body, pictures) =>
    body.contents.push({
      role: "user",
      parts: pictures.map((data) => ({ inlineData: { mimeType: "image/png", data } })),
    }),
};

const chat = {
  first: ({ apiKey, models }) => ({
    path: "/chat/completions",
    headers: bearer(apiKey),
    body: {
      model: models.standard,
      tools: [{ type: "function", function: { name: "weather", parameters: PARAMETERS() } }],
      messages: [
        { role: "system", content: SYSTEM },
        { role: "user", content: TASK },
      ],
    },
  }),
  answer: (body, { choices: [{ message }] }) =>
    body.messages.push(message, { role: "tool", tool_call_id: message.tool_calls[0].id, content: RESULT }),
  show: (body, pictures) =>
    body.messages.push(
      { role: "assistant", content: "Show me." },
      { role: "user", content: pictures.map((data) => ({ type: "image_url", image_url: { url: dataUrl(data) } })) },
    ),
};

const BY_PROVIDER = {
  anthropic,
  google,
  openai: responses(bearer),
  azure: responses((apiKey) => ({ "api-key": apiKey })),
};

/** `first(server)` is a request; `answer(body, reply)` and `show(body, pictures)` add to its body. */
export const soundRequestsFor = (name) => BY_PROVIDER[name] ?? chat;

export async function send(server, { path, headers, body, root = server.baseUrl }) {
  const response = await fetch(root + path, { method: "POST", headers, body: JSON.stringify(body) });
  return { status: response.status, reply: await response.json() };
}

/** Has the server call a tool, and returns the request that answers it, not yet sent. */
export async function secondRequestTo(server, name, prepare = () => {}) {
  const { first, answer } = soundRequestsFor(name);
  const request = first(server);
  prepare(request.body);
  answer(request.body, (await send(server, request)).reply);
  return request;
}
