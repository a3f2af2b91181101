import { useQuery } from "@tanstack/react-query";
import { chartOfBlock } from "../../core/markdown/chart.ts";
import { accentsQuery } from "../client/queries.ts";
import { pictureOfChart } from "./markdown/chart-picture.tsx";

export default function SheetChart({ projectId, text }: { projectId: string; text: string }) {
  return pictureOfChart(chartOfBlock(text), useQuery(accentsQuery(projectId)).data ?? []);
}
