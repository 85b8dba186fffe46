import { MemoryStorage } from "./key-value/memory.ts";
import { KeyValueStore } from "./key-value/store.ts";
import type { Store } from "./store.ts";

/** A store that keeps nothing beyond its own life. */
export function openMemory(): Store {
  return new KeyValueStore(new MemoryStorage());
}
