import { z } from "zod";
import { PROVIDER_IDS, PROVIDERS } from "./providers.ts";
import { ModeSchema } from "./requests.ts";
import { SEARCH_BACKENDS } from "./settings.ts";
import { LimitsSchema } from "./spend.ts";

export const OPENROUTER_URL = PROVIDERS.openrouter.baseUrl;

const text = z.string().trim().min(1).max(2000);
const address = z
  .string()
  .trim()
  .pipe(z.url({ protocol: /^https?$/, error: "must be an address that starts with http:// or https://" }))
  .overwrite((url) => url.replace(/^([^?]*?)\/+(?=\?|$)/, "$1"));
const key = text.regex(/^[\x21-\x7e]+$/, "must be one word without spaces or accents");
const hostAndPort = text.regex(/^(\[[\da-f:.]+\]|[^\s/:]+):\d{1,5}$/i, "must be host:port, such as 10.0.0.5:8080");

/** What the Settings page shows and saves. */
export const PreferencesSchema = z
  .strictObject({
    provider: z.enum(PROVIDER_IDS),
    /** Overrides the provider's own address. */
    baseUrl: address,
    /** For every text tier that has no model of its own. */
    model: text,
    cheapModel: text,
    standardModel: text,
    strongModel: text,
    visionModel: text,
    contextTokens: z.int().min(1024),
    maxOutputTokens: z.int().positive(),
    search: z.enum(SEARCH_BACKENDS),
    searxngUrl: address,
    fetchAllow: z.array(hostAndPort),
    browserPath: text,
    sofficePath: text,
    concurrency: z.int().positive(),
    budget: LimitsSchema.shape.usd,
    budgetTokens: LimitsSchema.shape.tokens,
    stepsPerTask: LimitsSchema.shape.stepsPerTask,
    minutesPerTask: LimitsSchema.shape.minutesPerTask,
    mode: ModeSchema,
    reading: z.boolean(),
  })
  .partial();

/** Saved like preferences, and never sent back. */
export const KeysSchema = z.strictObject({ apiKey: key, braveApiKey: key, tavilyApiKey: key }).partial();

export const SettingValuesSchema = PreferencesSchema.extend(KeysSchema.shape);
export type SettingValues = z.infer<typeof SettingValuesSchema>;

/** One endpoint, with the models that were named for it. */
export const EndpointValuesSchema = PreferencesSchema.pick({
  provider: true,
  baseUrl: true,
  model: true,
  cheapModel: true,
  standardModel: true,
  strongModel: true,
  visionModel: true,
  contextTokens: true,
  maxOutputTokens: true,
});

export const EndpointNameSchema = PreferencesSchema.pick({ provider: true, baseUrl: true });

const KnownEndpointSchema = EndpointValuesSchema.extend({ hasKey: z.boolean() });

/** A field that is left out stays as it is; null clears it. A key alone, with no endpoint saved, is OpenRouter's. */
export type SettingsChange = { [Field in keyof SettingValues]?: SettingValues[Field] | null };
export const SettingsChangeSchema: z.ZodType<SettingsChange, SettingsChange> = z.strictObject(
  Object.fromEntries(Object.entries(SettingValuesSchema.shape).map(([field, schema]) => [field, schema.nullable()])),
);

export const SettingsViewSchema = z.object({
  /** What is set, in the saved file or the environment. */
  values: PreferencesSchema,
  keys: z.object({ apiKey: z.boolean(), braveApiKey: z.boolean(), tavilyApiKey: z.boolean() }),
  /** Each endpoint that has been set, from the most recently used. Going back to one restores its key and models. */
  endpoints: z.array(KnownEndpointSchema),
  /** Fields that the environment decides, each with its variable. Saving them changes nothing. */
  locked: z.record(z.string(), z.string()),
  /** What a run would use, defaults included. */
  inForce: z.object({
    /** Whether a project can start. */
    ready: z.boolean(),
    provider: z.enum(PROVIDER_IDS).nullable(),
    models: z.partialRecord(z.enum(["cheap", "standard", "strong", "vision"]), z.string()),
    search: z.enum(SEARCH_BACKENDS),
    limits: LimitsSchema,
    mode: ModeSchema,
    reading: z.boolean(),
  }),
  mcpServers: z.array(z.string()),
  home: z.string(),
});
export type SettingsView = z.infer<typeof SettingsViewSchema>;

export const ProbeSchema = z.discriminatedUnion("available", [
  z.object({ available: z.literal(true), detail: z.string() }),
  z.object({ available: z.literal(false), problem: z.string(), fix: z.string(), fixOnPage: z.string().optional() }),
]);
export type Probe = z.infer<typeof ProbeSchema>;

export const ProgramsSchema = z.object({ browser: ProbeSchema, sandbox: ProbeSchema, office: ProbeSchema });
export type Programs = z.infer<typeof ProgramsSchema>;

export const SettingsTestSchema = z.object({
  subject: z.enum(["cheap", "standard", "strong", "vision", "search", "browser", "sandbox", "office"]),
  /** Laid over the saved settings for this test alone, so that a value can be tried before it is saved. */
  change: SettingsChangeSchema.optional(),
});
export type SettingsTest = z.infer<typeof SettingsTestSchema>;

export const TestResultSchema = z.object({
  passed: z.boolean(),
  steps: z.array(z.object({ name: z.string(), result: ProbeSchema })),
});
export type TestResult = z.infer<typeof TestResultSchema>;

export const LocalServerSchema = z.object({ name: z.string(), baseUrl: z.string(), models: z.array(z.string()) });
export type LocalServer = z.infer<typeof LocalServerSchema>;

export const BrowserDownloadSchema = z.object({
  state: z.enum(["offered", "downloading", "done", "failed"]),
  megabytes: z.number(),
  /** The latest line of progress, or why it failed. */
  message: z.string().nullable(),
});
export type BrowserDownload = z.infer<typeof BrowserDownloadSchema>;

export const SessionSchema = z.object({
  tokenRequired: z.boolean(),
  signedIn: z.boolean(),
  /** Names this browser's sign-in. It lets nobody in. */
  id: z.string().optional(),
  /** Where the page should move to when it was opened under another name, or null. */
  studioUrl: z.string().nullable(),
});
export type Session = z.infer<typeof SessionSchema>;

export const DemoSchema = z.object({ name: z.string(), title: z.string(), description: z.string() });
export type Demo = z.infer<typeof DemoSchema>;
