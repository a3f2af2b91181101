import { Hono } from "hono";
import { z } from "zod";
import type { Store, Stored } from "./store.ts";

const NoteFields = z.object({ text: z.string().trim().min(1, "Write something first") });
export type Note = Stored<z.infer<typeof NoteFields>>;

/** Mounted at /api. */
export function createRoutes(store: Store) {
  const notes = store.collection<z.infer<typeof NoteFields>>("notes");

  return new Hono()
    .get("/notes", (c) => c.json(notes.all()))
    .post("/notes", async (c) => c.json(notes.add(NoteFields.parse(await c.req.json())), 201))
    .delete("/notes/:id", (c) =>
      notes.remove(c.req.param("id")) ? c.body(null, 204) : c.json({ error: "There is no such note" }, 404),
    );
}
