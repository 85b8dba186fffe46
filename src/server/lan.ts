// This machine's addresses on its local networks.
import { type NetworkInterfaceInfo, networkInterfaces } from "node:os";
import { networkInterfaceDefault } from "systeminformation/network-interface-default";

type Interfaces = Record<string, Pick<NetworkInterfaceInfo, "address" | "family" | "internal">[] | undefined>;

/** What a machine gives itself when no router answers. */
const LINK_LOCAL = "169.254.";

/**
 * The IPv4 addresses that another device might reach, the likeliest first. That is the one on the interface of the
 * default route, which faces the router: the others often belong to virtual machines and containers.
 */
export function lanAddresses(interfaces: Interfaces, defaultInterface: string): string[] {
  const { [defaultInterface]: routed, ...others } = interfaces;
  return [routed, ...Object.values(others)]
    .flatMap((list) => list ?? [])
    .filter(({ family, internal, address }) => family === "IPv4" && !internal && !address.startsWith(LINK_LOCAL))
    .map(({ address }) => address);
}

/** Reads the routing table once, which sends nothing. Addresses are read at each call, as a laptop's may change. */
export async function lanAddressReader(): Promise<() => string[]> {
  const defaultInterface = await networkInterfaceDefault();
  return () => lanAddresses(networkInterfaces(), defaultInterface);
}
