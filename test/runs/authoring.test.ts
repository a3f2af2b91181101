import { describe, expect, test, vi } from "vitest";
import { Folder } from "../../src/store/folder.ts";
import { verifyHandOver } from "../../src/studio/verify.ts";
import { installed } from "../support/installed.ts";
import { agentText, filesOf, generatorText, skillText } from "../support/library.ts";
import { calls, says } from "../support/model-server.ts";
import { generatorOf, oneStep, studioWith } from "../support/studio.ts";
import { byTask, plannedStep, post, words, writes } from "./scripts.ts";

const authoring = (what, id) =>
  oneStep({ kind: "authored", what, id, maxRepairs: 0 }, { skills: ["files.write", `library.create_${what}`] });
const creates = (yaml, more) => calls("library_create_generator", { yaml, ...more });
const ownItems = async ({ library }) => (await library.list()).filter(({ builtIn }) => !builtIn);
const asked = (studio) =>
  vi.waitFor(
    async () => (await studio.signals.list()).find(({ kind }) => kind === "approval") ?? Promise.reject(),
    20_000,
  );

describe("an authored contract", () => {
  test.each([
    ["only claimed", []],
    ["written as a plain file", [writes("generators/note.yaml", generatorText())]],
    ["created under another id", [creates(generatorText("other"))]],
    ["refused because it does not load", [creates(generatorText("note", { tier: "lavish" }))]],
  ])("fails when the generator was %s", async (_, turns) => {
    const studio = await studioWith(...turns, says("The generator note is created."));

    const project = await studio.run(authoring("generator", "note"));

    expect(project.status).toBe("failed");
    expect(project.review.issues).toEqual(['No generator "note" was created.']);
    await expect(studio.library.generator("note")).rejects.toThrow("There is no generator");
  });

  test("fails when the project's copy is no longer what the skill saved", async () => {
    const studio = await studioWith(creates(generatorText()), writes("generators/note.yaml", "id: ["), says("Done."));

    const { checks } = await studio.run(authoring("generator", "note"));

    expect(checks.map(({ id, state }) => `${id} ${state}`)).toEqual([
      "authored.created failed",
      "authored.loads failed",
    ]);
  });

  test("holds for a generator that the skill saved, which is an output, verifies elsewhere, and runs", async () => {
    const yaml = generatorText("note", { title: "Write", skills: ["files.write"], contract: post() });
    const draft = [creates(generatorText()), creates(yaml)];
    const studio = await studioWith(byTask({ draft, Write: [writes("post.md", words(30))] }));

    const project = await studio.run(authoring("generator", "note"));

    expect(project).toMatchObject({ status: "done", outputs: [{ path: "generators/note.yaml" }] });
    expect(await studio.run({ brief: "A note.", generatorId: "note" })).toMatchObject({ status: "done" });
    await studio.library.remove("generator", "note");
    const { root } = await studio.handOverTo(project);
    expect(await verifyHandOver(root, { settings: studio.settings })).toMatchObject({ accepted: true });
  });

  test("that a planner proposes brings the skills to meet it, and the agent made cannot take over a role", async () => {
    const steps = [plannedStep("make", { contract: { kind: "authored", what: "agent" } })];
    const agent = { id: "legal", name: "Legal", role: "editor", instructions: "Mind liability.", default: true };
    const make = [calls("library_list", {}), calls("library_create_agent", agent)];
    const studio = await studioWith(byTask({ plan: says({ title: "An agent", steps }), make }));

    const project = await studio.run({ brief: "Create an agent that reviews contracts." });

    expect(project.status).toBe("done");
    expect(await studio.library.agents()).toEqual([{ ...agent, default: undefined, skills: [] }]);
    expect(studio.model.requests[0].text).not.toMatch(/library\.|user's agents|bundle/);
    expect(studio.model.requests.find(({ turn }) => turn === 1).text).toContain("Skills: files.");
  });
});

describe("an agent", () => {
  test("cannot shadow a built-in generator, or overwrite the user's, by using its id", async () => {
    const mine = generatorText("note", { title: "Mine" });
    const studio = await studioWith(creates(generatorText("blog-post")), creates(generatorText()), says("Done."));
    await studio.library.save("generator", filesOf({ "note.yaml": mine }));

    expect(await studio.run(authoring("generator"))).toMatchObject({ status: "failed" });
    expect(await ownItems(studio)).toMatchObject([{ id: "note" }]);
    expect((await studio.library.read("generator", "note")).files[0].content).toBe(mine);
  });

  test.each([
    ["Allow", "done", 1],
    ["Refuse", "failed", 0],
  ])("that wants to replace one asks, even in Full Auto: %s", async (option, status, count) => {
    const studio = await studioWith(creates(generatorText("blog-post"), { replace: true }), says("Done."));
    const running = studio.run({ ...authoring("generator"), mode: "auto" });

    const signal = await asked(studio);
    expect(signal.question).toContain("replace the built-in generator “blog-post”");
    await studio.signals.answer(signal.id, option);

    expect(await running).toMatchObject({ status });
    expect(await ownItems(studio)).toHaveLength(count);
  });
});

describe("staffing", () => {
  const firstRequestOf = (studio, title) => studio.model.requests.find(({ task }) => task === title);

  test("gives a task to the user's agent that the planner names, and leaves the role's other tasks alone", async () => {
    const steps = [
      plannedStep("outline"),
      plannedStep("write", { role: "house-writer", dependsOn: ["outline"], contract: post() }),
    ];
    const studio = await studioWith(
      byTask({ plan: says({ title: "Post", steps }), write: [writes("post.md", words(30))] }),
    );
    await studio.library.save(
      "agent",
      filesOf({ a: agentText({ description: "Our voice.", skills: ["files.search"] }) }),
    );

    expect(await studio.run({ brief: "Write a post." })).toMatchObject({ status: "done" });
    expect(studio.model.requests[0].text).toContain("- house-writer (writer): Our voice.");
    expect(firstRequestOf(studio, "write").text).toContain("Never say synergy.");
    expect(firstRequestOf(studio, "write").toolNames).toContain("files_search");
    expect(firstRequestOf(studio, "outline").text).not.toContain("synergy");
  });

  test("gives every task of a role to the agent that the user made its default", async () => {
    const studio = await studioWith(byTask({ draft: [writes("post.md", words(30))] }));
    await studio.library.save("agent", filesOf({ a: agentText({ role: "Writer", default: true }) }));

    const project = await studio.run(oneStep(post()));

    expect(firstRequestOf(studio, "draft").text).toContain("Never say synergy.");
    expect(await studio.traceOf(project)).toContain("Your agent “House writer” takes this task.");
  });
});

describe("a skill bundle", () => {
  const read = calls("bundle_read", { name: "minutes" });
  const approve = async ({ library }) => library.approve("minutes", (await library.read("skill", "minutes")).digest);
  const using = generatorOf({ key: "use" });
  const seen = (studio) => studio.model.requests.filter(({ task }) => task === "use");

  test("that an agent made is inert until approved, then offered by description and read on demand", async () => {
    const bundle = {
      name: "minutes",
      description: "How we write up a meeting.",
      instructions: "Open with the decisions.",
    };
    const studio = await studioWith(
      byTask({ draft: [calls("library_create_skill", bundle)], use: [read, writes("a.md", "A")] }),
    );
    const made = await studio.run({ ...authoring("skill", "minutes"), mode: "auto" });
    expect(made).toMatchObject({ status: "done", outputs: [{ path: "skills/minutes/SKILL.md" }] });

    await studio.run({ ...using, mode: "auto" });
    expect(JSON.stringify(seen(studio))).not.toMatch(/write up a meeting|the decisions/);

    await approve(studio);
    await studio.run(using);
    const [first, second] = seen(studio).slice(-3);
    expect(first.text).toContain("- minutes: How we write up a meeting.");
    expect(first.text).not.toContain("the decisions");
    expect(second.text).toContain("Open with the decisions.");
  });

  test("that changes in the middle of a task can be neither read nor run", async () => {
    const changes = async () => {
      await new Folder(studio.settings.home).write("skills/minutes/SKILL.md", `${skillText()}Unread words.`);
      return read;
    };
    const run = calls("bundle_run", { name: "minutes", script: "a.sh" });
    const studio = await studioWith(byTask({ use: [changes, run, writes("a.md", "A")] }));
    await studio.library.save("skill", filesOf({ "SKILL.md": skillText(), "a.sh": "echo ran > ran.txt" }));
    await approve(studio);

    const project = await studio.run({ ...using, mode: "auto" });

    expect(
      seen(studio)
        .at(-1)
        .text.match(/There is no approved skill bundle/g),
    ).toHaveLength(2);
    expect(project.outputs).toMatchObject([{ path: "a.md" }]);
  });

  test.runIf(installed.sandbox)("runs its scripts in the sandbox, with arguments that stay text", async () => {
    const script = `import fs from "node:fs";
      const [text, home] = process.argv.slice(2);
      fs.writeFileSync("out.txt", text + " " + fs.existsSync(home + "/skills"));`;
    const run = () =>
      calls("bundle_run", { name: "minutes", script: "scripts/a.mjs", args: ["$(id)", studio.settings.home] });
    const studio = await studioWith(byTask({ use: [run] }));
    await studio.library.save("skill", filesOf({ "SKILL.md": skillText(), "scripts/a.mjs": script }));
    await approve(studio);

    const { id } = await studio.run(using);

    expect(await new Folder(studio.files.workingCopy(id)).readText("out.txt")).toBe("$(id) false");
  });
});

describe("Save as generator", () => {
  test("turns a planned project into a form that makes the same thing for another subject", async () => {
    const contract = post({ path: "acme.md", terms: ["Acme", "anvils"], length: { min: 20 } });
    const steps = [
      plannedStep("write", { title: "Write", instruction: "Pitch ACME, not Acmeco, in acme.md.", contract }),
    ];
    const Write = [
      ({ text }) => writes("acme.md", `${text.includes("Globex") ? "Globex" : "Acme anvils"} ${words(30)}`),
    ];
    const studio = await studioWith(byTask({ plan: says({ title: "Pitch", steps }), Write }));
    const first = await studio.run({ brief: "A pitch to Acme." });
    const fields = [{ label: "Client", replaces: "Acme" }];

    const { id } = await studio.projects.saveAsGenerator(first.id, { name: "Café pitch", fields });
    const second = await studio.run({ brief: "A short pitch.", generatorId: id, inputs: { client: "Globex" } });

    expect(id).toBe("cafe-pitch");
    expect(second).toMatchObject({ status: "done", contracts: [{ terms: ["Globex"], length: { min: 20 } }] });
    expect(second.tasks.map(({ key }) => key)).toEqual(first.tasks.map(({ key }) => key));
    expect(studio.model.requests.findLast(({ task }) => task === "Write").text).toContain(
      "Pitch Globex, not Acmeco, in acme.md.",
    );
    const unused = { name: "Other", fields: [{ label: "City", replaces: "Oslo" }] };
    await expect(studio.projects.saveAsGenerator(first.id, unused)).rejects.toThrow("“Oslo” is nowhere");
  });

  test("keeps the form of a generator's project, with what was entered as defaults", async () => {
    const studio = await studioWith(byTask({ "On tea": [writes("post.md", `tea ${words(30)}`)] }));
    const request = oneStep(post({ terms: ["{{inputs.topic}}"] }), { title: "On {{inputs.topic}}" });
    request.generator.inputs = { type: "object", properties: { topic: { type: "string" } } };
    const project = await studio.run({ ...request, inputs: { topic: "tea" } });

    const { id } = await studio.projects.saveAsGenerator(project.id, { name: "茶の記事" });

    const { inputs, steps } = await studio.library.generator(id);
    expect(inputs.properties).toEqual({ topic: { type: "string", default: "tea" } });
    expect(steps.at(-1)).toMatchObject({ title: "On {{inputs.topic}}", contract: { terms: ["{{inputs.topic}}"] } });
  });
});
