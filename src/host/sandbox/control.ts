import { mkdir, mkdtemp, readFile, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { removeFolder } from "../../store/disk.ts";
import { createLog } from "../../store/log.ts";
import type { Address, Command } from "./command.ts";
import { sandboxAsset } from "./environment.ts";
import { argvOf, type LaunchPlan } from "./launch.ts";
import { claimSocket, openRoutes } from "./sockets.ts";

/** Each sandbox has a network of its own, so all can use the same port. */
const SANDBOX_PORT = 3000;

/** A temporary folder with the only ways into and out of a sandbox: its server's socket, and its granted hosts'. */
export type Control = {
  folder: string;
  plan: LaunchPlan;
  /** The command's own lists, with what it needs of this folder. */
  readable: string[];
  alsoWritable: string[];
  env: Record<string, string>;
  findAddress(): Promise<Address | null>;
  close(): Promise<void>;
};

export async function openControl(command: Command, serves: boolean, log = createLog({})): Promise<Control> {
  const folder = await mkdtemp(join(tmpdir(), "handover-"));
  const [inbound, outbound] = [join(folder, "in"), join(folder, "out")];
  await Promise.all([mkdir(inbound), mkdir(outbound)]);
  const { routes, close } = await openRoutes(command.grants?.hosts ?? [], outbound, log);
  const socket = join(inbound, "app.sock");
  return {
    folder,
    plan: { argv: argvOf(command), routes, ...(serves && { port: SANDBOX_PORT, socket }) },
    readable: [...(command.readable ?? []), sandboxAsset(""), outbound],
    alsoWritable: [...(command.alsoWritable ?? []), inbound],
    env: routes.length > 0 ? await shareCertificates(outbound) : {},
    findAddress: () => claimSocket(socket, join(folder, "app.sock")),
    close() {
      close();
      return removeFolder(folder, log);
    },
  };
}

/** A company's proxy signs for granted hosts too. Only certificates are copied, since the file may also hold a key. */
async function shareCertificates(folder: string): Promise<Record<string, string>> {
  // It is mostly unset, and Node itself warns of one that cannot be read.
  const bundle = await readFile(process.env.NODE_EXTRA_CA_CERTS ?? "", "utf8").catch(() => "");
  const certificates = bundle.match(/-----BEGIN CERTIFICATE-----[^-]+-----END CERTIFICATE-----/g);
  if (!certificates) return {};
  const copy = join(folder, "certificates.pem");
  await writeFile(copy, `${certificates.join("\n")}\n`);
  return { NODE_EXTRA_CA_CERTS: copy };
}
