// The names that this server answers to.
import { isIP } from "node:net";
import { hostname } from "node:os";
import type { ServerAddress } from "../http/addresses.ts";

export function knownNames({ publicUrl }: ServerAddress): string[] {
  const machine = hostname().toLowerCase();
  const names = ["localhost", machine, `${machine.split(".")[0]}.local`];
  return [...new Set(publicUrl ? [...names, publicUrl.hostname] : names)];
}

export function isAddress(name: string): boolean {
  return isIP(name.replace(/^\[|\]$/g, "")) !== 0;
}
