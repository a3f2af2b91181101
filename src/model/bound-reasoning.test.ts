import { expect, test } from "vitest";
import { connect, conversation, openRouter } from "../../test/support/gateway.ts";
import { calls, refuses, startModel } from "../../test/support/model-server.ts";

const thinks = calls("look", {}, { extras: { reasoning_details: [{ type: "reasoning.text", signature: "s" }] } });

/** A conversation that grows by a call and its result at each step. It gives which turns went back with reasoning. */
function stepsWith(model, tier = "cheap") {
  const { models } = connect(model, openRouter(model));
  const turns = [];
  return async (opening) => {
    const messages = () => [{ role: "user", content: opening }, ...turns];
    const reply = await models.converse({ ...conversation(), tier, messages });
    turns.push({ role: "assistant", ...reply }, { role: "tool", call: reply.calls[0], text: "Sky." });
    const sent = model.requests.at(-1).messages.filter(({ role }) => role === "assistant");
    return sent.map((turn) => "reasoning_details" in turn);
  };
}

test("Claude's reasoning goes back only after the very words that it followed", async () => {
  const step = stepsWith(await startModel(() => thinks));
  await step("Go.");
  expect(await step("Go.")).toEqual([true]);
  expect(await step("Go, after a cut.")).toEqual([false, false]);
  expect(await step("Go, after a cut.")).toEqual([false, false, true]);
});

test("another model keeps its reasoning over a cut", async () => {
  const step = stepsWith(await startModel(() => thinks), "strong");
  await step("Go.");
  expect(await step("Go, after a cut.")).toEqual([true]);
});

test("reasoning that is refused all the same is dropped for good", async () => {
  const refusal = refuses(400, "The block is bound to a different conversation.");
  const step = stepsWith(await startModel(thinks, refusal, thinks, thinks));
  await step("Go.");
  expect(await step("Go.")).toEqual([false]);
  expect(await step("Go.")).toEqual([false, true]);
});
