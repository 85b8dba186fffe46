// The names and addresses at which this server can be reached.
import { isIP } from "node:net";
import { hostname, networkInterfaces } from "node:os";

export interface Reach {
  /** The address that the server listens on. */
  host: string;
  publicUrl?: URL;
  /** Whether a proxy in front of it sets X-Forwarded-For. */
  trustProxy?: boolean;
}

export function knownNames({ publicUrl }: Reach): string[] {
  const machine = hostname().toLowerCase();
  const names = ["localhost", machine, `${machine.split(".")[0]}.local`];
  return [...new Set(publicUrl ? [...names, publicUrl.hostname] : names)];
}

export function isAddress(name: string): boolean {
  return isIP(name.replace(/^\[|\]$/g, "")) !== 0;
}

function isLoopback(name: string): boolean {
  return /^(localhost|127(\.\d+){3}|\[?::1\]?)$/.test(name);
}

/** This machine's address on its local network. Home ranges come first, as containers and VPNs use the others. */
export function lanOrigin(port: number | string): string | null {
  const addresses = Object.values(networkInterfaces())
    .flatMap((list) => list ?? [])
    .filter(({ family, internal, address }) => family === "IPv4" && !internal && !address.startsWith("169.254."))
    .map(({ address }) => address);
  const address = addresses.find((one) => one.startsWith("192.168.")) ?? addresses[0];
  return address ? `http://${address}:${port}` : null;
}

/** Where to send the guests of somebody who asked for a URL, or null if nobody else can get in. */
export function guestOrigin({ host, publicUrl }: Reach, asked: URL): string | null {
  if (publicUrl) return publicUrl.origin;
  if (isLoopback(host)) return null;
  return isLoopback(asked.hostname) || asked.hostname === "0.0.0.0" ? lanOrigin(asked.port || 80) : asked.origin;
}
