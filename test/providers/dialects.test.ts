// Handover cannot know these servers by their address. It may be refused once for each quirk, and must then learn.
import { describe, expect, test } from "vitest";
import { fileSkills } from "../../src/skills/files.ts";
import { byTask, plannedStep, post, words, writes } from "../runs/scripts.ts";
import { testSettings } from "../support/contexts.ts";
import { ACCEPT, withCover } from "../support/decks.ts";
import { installed } from "../support/installed.ts";
import { oneStep, studioOn } from "../support/studio.ts";
import { pngOfWidth } from "./pictures.ts";
import { calls, cutOff, providerSettings, says, startProvider, together } from "./servers.ts";
import { agentAt, studioAt } from "./studio.ts";

const BRIEF = { brief: "Write a note on the pier." };
const PLAN = says({ title: "The pier", steps: [plannedStep("draft", { contract: post() })] });
const DRAFT = [writes("post.md", words(20))];
const PAID_PLAN = { tokensPerMinute: 250_000 };
const refusedFor = (...reasons) => reasons.map((reason) => ({ message: expect.stringContaining(reason) }));

/** An agent that looks at this many pictures in each turn. They are 1, 2, 3… pixels wide. */
async function looksAt(name, counts) {
  const files = {};
  const look = () => {
    const width = Object.keys(files).length + 1;
    files[`${width}.png`] = pngOfWidth(width);
    return calls("files_read", { path: `${width}.png` });
  };
  const script = [...counts.map((length) => together(...Array.from({ length }, look))), says("Done.")];
  const { agent, server } = await agentAt(name, script, { skills: fileSkills, files, tier: "vision", ...PAID_PLAN });
  await agent.ask("# Task: Look");
  return server;
}

describe("Groq", () => {
  test("a run fits itself into a minute's tokens", async () => {
    const reads = (part) => calls("sources_read", { address: "attachment:notes.txt", part });
    // Older turns are cut, so a request's own count of them cannot say which comes next.
    const turns = [reads(1), reads(2), ...DRAFT];
    const { studio, server } = await studioAt("groq", byTask({ draft: () => turns.shift() }));
    const attachments = [await studio.upload("notes.txt", words(20_000, "tide"))];

    const project = await studio.run({ ...oneStep(post(), { skills: ["sources.read", "files.write"] }), attachments });

    expect(server.refusals).toMatchObject(refusedFor("tokens per minute"));
    expect(project).toMatchObject({ status: "done", failure: null });
  });

  test("a document longer than the default output is written with a higher limit, within a minute's tokens", async () => {
    const script = ({ messages }) =>
      messages.at(-1).role === "tool" ? says("Done.") : writes("post.md", words(2000, "s"));
    const { studio, server } = await studioAt("groq", script);

    const project = await studio.run(oneStep(post()));

    expect(server.refusals).toMatchObject(refusedFor("tokens per minute"));
    expect(project).toMatchObject({ status: "done", failure: null });
    expect(server.requests.at(-1).maxTokens).toBeGreaterThan(2048);
  });

  test("an agent goes on looking past three pictures, and sees the newest", async () => {
    const server = await looksAt("groq", [1, 1, 1, 1, 1, 1]);

    expect(server.refusals).toMatchObject(refusedFor("up to 3 images"));
    expect(server.requests.at(-1).pictures.at(-1).width).toBe(6);
  });

  test.runIf(installed.office)("every slide of a deck is reviewed, three at a time", async () => {
    const slides = ["Ferries run late", "One pier is closed", "Boarding is slow", "Reopen in May"];
    const deck = withCover(slides.map((title) => `## ${title}\n\n- ${title} this year\n- Riders notice`).join("\n\n"));
    const script = byTask({
      draft: [together(writes("deck.md", deck), calls("deck_build", { source: "deck.md", purpose: "final" }))],
      deck_review: says(ACCEPT),
    });
    const { studio, server } = await studioAt("groq", script, PAID_PLAN);

    const project = await studio.run(
      oneStep({ kind: "deck", path: "deck.pptx", maxRepairs: 0 }, { skills: ["files.write", "deck.build"] }),
    );

    expect(server.refusals).toMatchObject(refusedFor("up to 3 images"));
    expect(project).toMatchObject({ status: "done", failure: null });
    expect(
      server.requests.filter(({ name }) => name === "deck_review").flatMap(({ pictures }) => pictures),
    ).toHaveLength(5);
  });
});

describe("Mistral", () => {
  test("a run leaves out the field that is refused, and has its tokens counted", async () => {
    const { studio, server } = await studioAt("mistral", byTask({ plan: PLAN, draft: DRAFT }));

    const project = await studio.run(BRIEF);

    expect(server.refusals).toMatchObject(refusedFor("stream_options"));
    expect(project).toMatchObject({ status: "done", failure: null });
    expect(project.tokens.input).toBe(server.requests.reduce((sum, { inputTokens }) => sum + inputTokens, 0));
  });

  test("a call that the model wrote as text gets an id of nine characters", async () => {
    const inText = says('<tool_call>{"name":"files_list","arguments":{}}</tool_call>');
    const { agent, server } = await agentAt("mistral", [inText, says("Done.")], { skills: fileSkills });

    await agent.ask("# Task: List");

    expect(server.refusals).toMatchObject(refusedFor("stream_options"));
    expect(server.requests.at(-1).messages.at(-1).role).toBe("tool");
  });

  test("an agent is shown pictures in an order of roles that is allowed, and goes on past eight", async () => {
    const server = await looksAt("mistral", [9, 1]);

    expect(server.refusals).toMatchObject(refusedFor("stream_options", "'user' after role 'tool'", "allowed of 8"));
    expect(server.requests.at(-1).pictures.at(-1).width).toBe(10);
  });
});

test("DeepSeek gets reasoning back on every turn, even on one that Handover made up", async () => {
  const draft = [calls("files_list"), cutOff(DRAFT[0]), says("Done."), ...DRAFT];
  const { studio, server } = await studioAt("deepseek", byTask({ plan: PLAN, draft }));

  const project = await studio.run(BRIEF);

  expect(server.refusals).toMatchObject(refusedFor("response_format"));
  expect(project).toMatchObject({ status: "done", failure: null });
  expect(server.requests.findLast(({ task }) => task === "draft")).toMatchObject({ turn: 4, reasoned: 3 });
});

test("llama.cpp is sent no schema that its grammar would misread", async () => {
  const { studio, server } = await studioAt("llamacpp", byTask({ plan: PLAN, draft: DRAFT }));

  const project = await studio.run(BRIEF);

  expect(server.refusals).toEqual([]);
  expect(project).toMatchObject({ status: "done", failure: null });
  expect(server.requests[0].body.response_format.json_schema.schema).toHaveProperty("properties.steps");
});

test("OpenAI, given as a compatible address, is reached through its Responses API", async () => {
  const { studio, server } = await studioAt("openai-as-compatible", byTask({ draft: [calls("files_list"), ...DRAFT] }));

  const project = await studio.run(oneStep(post(), { skills: ["files.list", "files.write"] }));

  expect(server.refusals).toMatchObject(refusedFor("use /v1/responses"));
  expect(project).toMatchObject({ status: "done", failure: null });
  expect(server.requests.at(-1)).toMatchObject({ path: "/v1/responses", turn: 2, reasoned: 2 });
});

test.each([
  ["the resource alone", "/"],
  ["the v1 API", "/openai/v1/"],
  ["a deployment's address", "/openai/deployments/writer/chat/completions?api-version=2025-01-01-preview"],
  ["the portal's target address", "/openai/responses?api-version=2025-04-01-preview"],
])("Azure is reached by %s, with a deployment that has a name of its own", async (_form, path) => {
  const server = await startProvider("azure", byTask({ draft: DRAFT }), { models: ["writer"] });
  const { endpoint } = providerSettings(server);
  const models = { cheap: "writer", standard: "writer", strong: "writer" };
  const studio = await studioOn(testSettings({ endpoint: { ...endpoint, baseUrl: server.origin + path }, models }));

  const project = await studio.run(oneStep(post()));

  expect(server.refusals).toEqual([]);
  expect(project).toMatchObject({ status: "done", failure: null });
  expect(server.requests.at(-1)).toMatchObject({ model: "writer", reasoned: 1 });
});
