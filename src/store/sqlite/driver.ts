// Chooses the SQLite driver: Node's own where there is one (22.13 and later), and the libsql package on Node 20.
import { StoreError } from "../store.ts";

/** No booleans: neither driver can bind one. */
export type Value = string | number | Uint8Array | null;

/** A list for `?`, or an object for `:name`. Never write `?1`, which Node 22.13 cannot bind. */
export type Bindings = Value[] | Record<string, Value>;

export interface Statement {
  all(bindings: Bindings): unknown[];
  run(bindings: Bindings): { changes: number | bigint };
}

/** What the store asks of a driver. Neither of them waits for a lock: the statement fails at once. */
export interface Connection {
  prepare(sql: string): Statement;
  exec(sql: string): void;
  close(): void;
}

/** The part of `node:sqlite` that is used here. The types of Node 20 do not describe it. */
interface NodeSqlite {
  DatabaseSync: new (
    path: string,
  ) => Omit<Connection, "prepare"> & {
    prepare(sql: string): { [Method in keyof Statement]: (...values: unknown[]) => ReturnType<Statement[Method]> };
  };
}

/** Gives the function that connects to a file. */
export async function loadDriver(): Promise<(path: string) => Connection> {
  const builtIn = loadNodeSqlite();
  if (builtIn) return (path) => connectWithNode(builtIn, path);
  try {
    const { default: Database } = await import("libsql");
    return (path) => {
      const database = new Database(path, { timeout: 0 });
      return {
        prepare: (sql) => database.prepare<[Bindings]>(sql),
        exec: (sql) => database.exec(sql),
        close: () => database.close(),
      };
    };
  } catch {
    throw new StoreError("no_driver", `Node ${process.versions.node}`);
  }
}

/** Some releases warn, as the module loads, that it is experimental. A player can do nothing about that. */
function loadNodeSqlite(): NodeSqlite | undefined {
  const { emitWarning } = process;
  process.emitWarning = () => {};
  try {
    return process.getBuiltinModule("node:sqlite") as NodeSqlite | undefined;
  } finally {
    process.emitWarning = emitWarning;
  }
}

function connectWithNode({ DatabaseSync }: NodeSqlite, path: string): Connection {
  const database = new DatabaseSync(path);
  const asArguments = (bindings: Bindings) => (Array.isArray(bindings) ? bindings : [bindings]);
  return {
    prepare(sql) {
      const statement = database.prepare(sql);
      return {
        all: (bindings) => statement.all(...asArguments(bindings)),
        run: (bindings) => statement.run(...asArguments(bindings)),
      };
    },
    exec: (sql) => database.exec(sql),
    close: () => database.close(),
  };
}
