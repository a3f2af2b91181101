// A script, for the test suite and for images: installs the starters' dependencies ahead of the first app.
import { prepareStarters } from "../../host/packages.ts";

await prepareStarters({ cacheFolder: process.env.HANDOVER_CACHE || undefined });
