import { z } from "zod";
import { ConnectionSchema, OfferedModelsSchema } from "../../core/connection.ts";
import {
  BrowserDownloadSchema,
  EndpointNameSchema,
  LocalServerSchema,
  ProgramsSchema,
  SettingsChangeSchema,
  SettingsTestSchema,
  SettingsViewSchema,
  TestResultSchema,
} from "../../core/settings-view.ts";
import { browserInstaller } from "../../studio/settings/browser-installer.ts";
import { viewSettings } from "../../studio/settings/settings-view.ts";
import { probePrograms, testSettings } from "../../studio/settings/test-settings.ts";
import type { Routes } from "../context.ts";

export const settingsRoutes: Routes = (app, { studio, settings }) => {
  const view = { 200: SettingsViewSchema };
  const download = { 200: BrowserDownloadSchema };
  const installer = browserInstaller(settings.current);
  app.addHook("onClose", async () => installer.cancel());

  app.get("/api/settings", { schema: { summary: "The settings, without keys", response: view } }, async () =>
    viewSettings(settings),
  );

  app.patch(
    "/api/settings",
    { schema: { summary: "Save some settings; null clears one", body: SettingsChangeSchema, response: view } },
    async ({ body }) => {
      settings.save(body);
      return viewSettings(settings);
    },
  );

  app.post(
    "/api/settings/connect",
    {
      schema: {
        summary: "Try an endpoint's models, and save it if a project could run",
        body: SettingsChangeSchema,
        response: { 200: ConnectionSchema },
      },
    },
    async ({ body }, reply) => {
      const left = new AbortController();
      reply.raw.once("close", () => left.abort());
      return (await import("../../studio/settings/connect.ts")).connect(settings, body, left.signal);
    },
  );

  app.post(
    "/api/settings/models",
    {
      schema: {
        summary: "The models that an endpoint lists; nothing is saved",
        body: SettingsChangeSchema,
        response: { 200: OfferedModelsSchema },
      },
    },
    async ({ body }) => {
      const { offeredModels } = await import("../../model/diagnosis/offered-models.ts");
      return { models: await offeredModels(settings.trial(body).endpoint) };
    },
  );

  app.delete(
    "/api/settings/endpoints",
    { schema: { summary: "Erase an endpoint's key and models", querystring: EndpointNameSchema, response: view } },
    async ({ query }) => {
      settings.forget(query);
      return viewSettings(settings);
    },
  );

  app.post(
    "/api/settings/test",
    {
      schema: { summary: "Try one part of the set-up", body: SettingsTestSchema, response: { 200: TestResultSchema } },
    },
    ({ body }) => testSettings(settings.trial(body.change ?? {}), body.subject),
  );

  app.get(
    "/api/settings/programs",
    { schema: { summary: "Which outside programs were found", response: { 200: ProgramsSchema } } },
    () => probePrograms(studio.host),
  );

  app.get(
    "/api/settings/local-servers",
    { schema: { summary: "Model servers on this machine", response: { 200: z.array(LocalServerSchema) } } },
    async () => (await import("../../model/diagnosis/offered-models.ts")).findLocalServers(),
  );

  app.get(
    "/api/settings/browser-download",
    { schema: { summary: "The size of a browser to download, and how that is going", response: download } },
    async () => installer.status(),
  );

  app.post("/api/settings/browser-download", { schema: { summary: "Download it", response: download } }, async () =>
    installer.start(),
  );
};
