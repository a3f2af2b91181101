import { z } from "zod";
import { ReportSchema } from "../../core/report.ts";
import { keptReports } from "../../studio/delivery/kept-reports.ts";
import type { Routes } from "../context.ts";
import { IdParams } from "../parsing.ts";
import { PROJECT } from "./projects.ts";

export const reportRoutes: Routes = (app, { studio: { files } }) => {
  const response = { 200: z.array(ReportSchema) };
  app.get(
    `${PROJECT}/reports`,
    { schema: { summary: "Its finish reports, newest first", params: IdParams, response } },
    async ({ params }) => keptReports(await files.records(params.id)),
  );
};
