import { type IDBPDatabase, type IDBPTransaction, openDB } from "idb";
import { COLLECTIONS, type Collection, type KeyValueStorage, type Transaction } from "../key-value/storage.ts";
import { StoreError } from "../store.ts";

/** A change to what is stored takes a new version, and its migration in `upgrade`. */
const VERSION = 1;

export async function openStorage(name: string): Promise<KeyValueStorage> {
  const database = await connect(name).catch(throwAsStoreError);
  return {
    async transaction(mode, work) {
      try {
        // By default, a browser may report a commit before it has reached the disk.
        const tx = database.transaction(COLLECTIONS, mode, { durability: "strict" });
        const working = work(operationsOn(tx as ReadWrite));
        // A request that throws at once, as some browsers' do when they are full, would not abort by itself.
        working.catch(() => tx.abort()).catch(() => {});
        const [result] = await Promise.all([working, tx.done]);
        return result;
      } catch (error) {
        throwAsStoreError(error);
      }
    },
    // IndexedDB itself lets the transactions under way finish.
    close: async () => database.close(),
  };
}

async function connect(name: string): Promise<IDBPDatabase> {
  const database: IDBPDatabase = await openDB(name, VERSION, {
    upgrade(blank) {
      for (const collection of COLLECTIONS) blank.createObjectStore(collection);
    },
    // A newer release, in another tab, cannot migrate the database until this one lets go.
    blocking: () => database.close(),
  });
  return database;
}

/** A read-only transaction has the same methods, and refuses those that write. */
type ReadWrite = IDBPTransaction<unknown, Collection[], "readwrite">;

function operationsOn(tx: ReadWrite): Transaction {
  return {
    get: async (collection, key) => tx.objectStore(collection).get(key),
    values: async (collection) => tx.objectStore(collection).getAll(),
    keys: async (collection) => (await tx.objectStore(collection).getAllKeys()).map(String),
    put: async (collection, key, value) => tx.objectStore(collection).put(value, key),
    delete: async (collection, key) => tx.objectStore(collection).delete(key),
  };
}

/** IndexedDB refuses to open a database at a version below its own, and leaves it untouched. */
function throwAsStoreError(error: unknown): never {
  throw new StoreError(error instanceof DOMException && error.name === "VersionError" ? "newer" : "unavailable", error);
}
