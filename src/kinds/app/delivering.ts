import type { Delivering } from "../delivering.ts";
import { locateBuilt } from "./present.ts";

export const delivering: Delivering = { locate: locateBuilt };
