import type { Delivering } from "../delivering.ts";

export const delivering: Delivering = {};
