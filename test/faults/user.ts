// What a user does with one case, through the HTTP API, and what they were told on the way.
import { writeFileSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { CONTRACTS, FOLLOW_UP, HAND_EDIT } from "./work.ts";

const POLL_MS = 200;
const TIMEOUT_MS = { document: 180_000, deck: 300_000, app: 420_000 };
const BRIEFS = { document: "Argue for the ferry.", deck: "Present the ferry plan.", app: "Count my laps." };

/** Gives the projects by title, from a listing that was asked for after the call. One listing serves all who wait. */
export function listingsOf(server, count) {
  let next = null;
  async function list() {
    await sleep(Math.max(POLL_MS, count * 10));
    await server.ready;
    next = null;
    const answer = await server.call("GET", `?limit=${count}`);
    return answer?.ok ? new Map(answer.body.items.map((project) => [project.title, project])) : null;
  }
  return () => (next ??= list());
}

function requestOf({ title, kind, steps, budget, web = false, attachment }) {
  const how = steps ? { generator: { id: "case", name: "Case", steps } } : { contract: CONTRACTS[kind] };
  const request = { title, brief: `${title}. ${BRIEFS[kind]}`, budget, web, visionReview: false, ...how };
  if (!attachment) return request;
  const form = new FormData();
  form.set("request", JSON.stringify(request));
  form.set("attachments", new Blob([attachment]), "log.txt");
  return form;
}

export class User {
  /** All that the oracle is told. It reads the rest from the disk. */
  diary;
  #case;
  #server;
  #listing;
  #deadline;

  constructor(each, server, listing) {
    this.#case = each;
    this.#server = server;
    this.#listing = listing;
    this.#deadline = Date.now() + TIMEOUT_MS[each.kind];
    this.diary = { case: each, id: null, blow: null, resumed: null, accepted: null, edited: false, outputs: null };
  }

  async work() {
    await this.#insist("", requestOf(this.#case), (project) => project);
    let project = await this.#rest();
    if (project?.status === "done" && this.#case.followUp) {
      await this.#editByHand();
      await this.#insist(`/${project.id}/revisions`, { text: FOLLOW_UP.text }, ({ revision }) => revision > 1);
      project = await this.#rest();
    }
    if (project) this.diary.outputs = (await this.#view()).outputs.map(({ path }) => path);
  }

  async pause() {
    const id = this.diary.id ?? (await this.#look())?.id;
    // A pause that a blow has swallowed is asked for again, or a stalled model would be waited on for minutes.
    for (let answer = null; id && !(answer?.status < 500) && Date.now() < this.#deadline; ) {
      await this.#server.ready;
      answer = await this.#server.call("POST", `/${id}/pause`);
    }
  }

  async #look() {
    while (Date.now() < this.#deadline) {
      const projects = await this.#listing();
      if (!projects) continue;
      const project = projects.get(this.#case.title);
      this.diary.id ??= project?.id ?? null;
      this.diary.accepted = Math.max(this.diary.accepted, project?.acceptedRevision ?? 0);
      return project;
    }
  }

  /** After a blow nobody knows whether a request arrived, so the user looks before asking again. */
  async #insist(path, body, arrived) {
    while (Date.now() < this.#deadline) {
      await this.#server.ready;
      const answer = await this.#server.call("POST", path, body);
      if (answer?.ok) this.diary.id = answer.body.id;
      else if (answer) this.diary.refused = answer.body.code;
      if (answer && answer.status < 500 && answer.body.code !== "disk-full") return;
      const project = await this.#look();
      if (project && arrived(project)) return;
    }
  }

  /** Waits for the project to end. A pause is resumed, and so is, once, whatever a blow fell on. */
  async #rest() {
    for (let project = await this.#look(); project; project = await this.#look()) {
      const { id, status, runId } = project;
      if (status === "planning" || status === "running") continue;
      const struck = ["failed", "stopped"].includes(status) && this.diary.blow && !this.diary.resumed;
      if (!struck && status !== "paused") return project;
      if (struck) this.diary.resumed = (await this.#view()).failure ?? { code: "none" };
      await this.#insist(`/${id}/resume`, {}, (now) => now.runId !== runId);
      if ((await this.#look())?.runId === runId) return project;
    }
  }

  async #view() {
    while (Date.now() < this.#deadline) {
      await this.#server.ready;
      const answer = await this.#server.call("GET", `/${this.diary.id}`);
      if (answer?.ok) return answer.body;
      await sleep(POLL_MS);
    }
    return { outputs: [] };
  }

  async #editByHand() {
    await this.#server.ready;
    writeFileSync(this.#server.reach("projects", this.diary.id, HAND_EDIT.path), HAND_EDIT.content);
    this.diary.edited = true;
  }
}
