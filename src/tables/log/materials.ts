import { randomUUID } from "node:crypto";
import { LRUCache } from "lru-cache";
import { type Store, StoreError } from "../../store/store.ts";

const ID = /^material-[\da-f-]{36}$/;
/** In characters of JSON, which take a few bytes each once parsed. */
const CACHE_SIZE = 16_000_000;

/** What matches draw on and players may not read, such as a set of questions. It is stored once, as a log of one row. */
export class Materials {
  readonly #store: Store;
  readonly #recent = new LRUCache<string, { content: unknown }>({ maxSize: CACHE_SIZE });

  constructor(store: Store) {
    this.#store = store;
    store.subscribe(async (head) => head?.version === 0 && this.#recent.delete(head.code));
  }

  /** Gives its id, which no table's code can be. Like a table that nobody played, it is swept away once nothing uses it. */
  async keep(content: unknown): Promise<string> {
    const code = `material-${randomUUID()}`;
    const body = JSON.stringify(content);
    const rows = [{ version: 1, match: 1, body }];
    const at = new Date().toISOString();
    await this.#store.append({ code, game: "material", rows, opened: 1, over: true, played: false, at });
    // It is about to be used, and reading megabytes back would hold the server up.
    this.#recent.set(code, { content }, { size: body.length });
    return code;
  }

  /** Undefined if there is none with that id. */
  async find(id: string): Promise<unknown> {
    const known = this.#recent.get(id);
    if (known) return known.content;
    const [row] = ID.test(id) ? await this.#store.read(id) : [];
    if (!row) return undefined;
    const content: unknown = JSON.parse(row.body);
    this.#recent.set(id, { content }, { size: row.body.length });
    return content;
  }

  /** The material that a table names, if it names one. */
  async of({ material }: { material?: string }): Promise<unknown> {
    const content = material && (await this.find(material));
    if (material && content === undefined) throw new StoreError("damaged", "A table's material is missing");
    return content;
  }
}
