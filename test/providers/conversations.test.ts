// A conversation that goes less than smoothly is where a provider's rules on its shape begin to bite.
import { describe, expect, test } from "vitest";
import { PROVIDER_IDS } from "../../src/core/providers.ts";
import { fileSkills } from "../../src/skills/files.ts";
import { words, writes } from "../runs/scripts.ts";
import { pngOfWidth } from "./pictures.ts";
import { breaks, calls, cutOff, drops, refuses, says, together } from "./servers.ts";
import { agentAt } from "./studio.ts";

const TASK = "# Task: Tidy up";
const DONE = says("Done.");
const reads = (path) => calls("files_read", { path });
const picturesOfWidth = (count, width) =>
  Object.fromEntries(Array.from({ length: count }, (_, index) => [`${index}.png`, pngOfWidth(width + index)]));

describe.each(PROVIDER_IDS)("through %s, an agent finishes with nothing refused", (provider) => {
  async function finishes(script, options) {
    const started = await agentAt(provider, script, { skills: fileSkills, ...options });
    const closingWord = await started.agent.ask(TASK).catch((error) => error);
    expect(started.server.refusals).toEqual([]);
    expect(closingWord).toBe("Done.");
    return started;
  }

  test("after a reply that was cut off, which is not run", async () => {
    const { context } = await finishes([writes("a.md", "One."), cutOff(writes("b.md", words(100))), DONE]);

    expect(await context.workspace.list()).toEqual(["a.md"]);
  });

  test("after an overload, a broken stream and a dropped connection", async () => {
    const half = writes("b.md", words(100));

    const { context } = await finishes([
      refuses(503, "Overloaded"),
      breaks(half),
      drops(half),
      writes("a.md", "One."),
      DONE,
    ]);

    expect(await context.workspace.list()).toEqual(["a.md"]);
  });

  test("after calls with malformed arguments, to a tool that it lacks, and in its own text", async () => {
    const inText = says('<tool_call>{"name":"files_write","arguments":{"path":"a.md","content":"One."}}</tool_call>');

    const { context } = await finishes([calls("files_write", "{path:"), calls("files.none"), inText, DONE]);

    expect(await context.workspace.list()).toEqual(["a.md"]);
  });

  test("after a call with only white space before it", async () => {
    const { server } = await finishes([{ ...says("\n\n"), ...writes("a.md", "One.") }, DONE]);

    expect(server.requests.at(-1).reasoned).toBe(1);
  });

  test("when it repeats itself and is made to answer", async () => {
    const { server } = await finishes(({ toolNames, forbidsCalls }) =>
      forbidsCalls || toolNames.length === 0 ? DONE : calls("files_list"),
    );

    expect(server.requests).toHaveLength(4);
  });

  test("when it is asked again, as for a repair", async () => {
    const { agent, server } = await finishes([writes("a.md", "One."), DONE, writes("a.md", "Two."), DONE]);

    await agent.ask("Make it two.");

    expect(server.refusals).toEqual([]);
    expect(server.requests.at(-1)).toMatchObject({ turn: 3, reasoned: 3 });
    expect(server.requests.at(-1).calls).toEqual(
      ["One.", "Two."].map((content) => ({ name: "files_write", input: { path: "a.md", content } })),
    );
  });

  test("when its conversation outgrows the window and is cut", async () => {
    const files = Object.fromEntries(
      ["a", "b", "c", "d", "e", "f", "g", "h"].map((name) => [`${name}.md`, words(900, name.repeat(4))]),
    );

    const { server } = await finishes([...Object.keys(files).map(reads), DONE], {
      files,
      settings: { contextTokens: 8000 },
    });

    expect(server.requests.at(-1).turn).toBeLessThan(8);
  });

  test("after looking at a picture of 9,000 pixels, and at two dozen of 2,500", async () => {
    const files = picturesOfWidth(24, 2500);
    const script = [reads("wide.png"), ...Object.keys(files).map(reads), DONE];

    const { server } = await finishes(script, { files: { ...files, "wide.png": pngOfWidth(9000) }, tier: "vision" });

    expect(server.requests.slice(1).every(({ pictures }) => pictures.length > 0)).toBe(true);
  });

  test("after looking at two pictures in one turn", async () => {
    const files = picturesOfWidth(2, 4);

    const { server } = await finishes([together(reads("0.png"), reads("1.png")), DONE], { files, tier: "vision" });

    expect(server.requests.at(-1)).toMatchObject({ reasoned: 1, pictures: [{ width: 4 }, { width: 5 }] });
  });
});

test.each([...PROVIDER_IDS, "deepseek"])(
  "the tokens that %s reports are booked, cached ones apart",
  async (provider) => {
    const booked = [];
    const meter = { reserve: async () => ({ settle: async (usage) => booked.push(usage) }) };
    const script = [calls("files_list"), says("Done.", { usage: { output: 300 } })];
    const { agent, server } = await agentAt(provider, script, { skills: fileSkills, meter });

    await agent.ask(`${TASK}\n${words(4000)}`);

    const { inputTokens, cachedTokens } = server.requests[1];
    expect(cachedTokens).toBeGreaterThan(4000);
    expect(booked[1]).toMatchObject({ inputTokens, cachedTokens, outputTokens: 300 });
  },
);
