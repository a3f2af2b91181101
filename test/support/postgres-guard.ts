import { beforeEach, inject } from "vitest";

beforeEach(({ skip }) => skip(!inject("postgres").url, "PostgreSQL is not installed"));
