import { ok, refuse } from "../../engine/result.ts";
import type { Documents } from "../../store/documents.ts";
import type { Store } from "../../store/store.ts";
import { newToken, type Person } from "../../tables/model/identity.ts";
import type { Refusable, Refusal } from "../../tables/model/refusal.ts";
import { listMessages, listRefusal } from "./messages.ts";

const KIND = "name-list";
export const MAX_LISTS = 50;
export const MAX_LIST_TITLE = 60;

/** The pupils of one of a teacher's groups. */
export interface NameList {
  id: string;
  title: string;
  names: readonly string[];
  createdAt: string;
}

export const noList: Refusal = { code: "not_found", message: (lang) => listMessages(lang).noList };

/** One teacher's lists, each kept as a document. Another's list is as good as none. */
export class ListRepository {
  readonly owner: Person;
  readonly #documents: Documents;

  constructor(store: Store, owner: Person) {
    this.owner = owner;
    this.#documents = store.documents;
  }

  /** By title, without their names. */
  async list(): Promise<Omit<NameList, "names">[]> {
    const listed = await this.#documents.list(KIND, this.owner, MAX_LISTS);
    return listed.map(({ summary }) => JSON.parse(summary)).sort((a, b) => a.title.localeCompare(b.title, "es"));
  }

  async find(id: string): Promise<NameList | undefined> {
    const document = await this.#documents.read(KIND, id);
    return document?.owner === this.owner ? JSON.parse(document.body) : undefined;
  }

  async add(content: Omit<NameList, "id">): Promise<Refusable<NameList>> {
    if ((await this.list()).length >= MAX_LISTS) return listRefusal("full", (text) => text.manyLists(MAX_LISTS));
    const list = { ...content, id: newToken() };
    await this.#save(list, 1);
    return ok(list);
  }

  async replace(list: NameList): Promise<Refusable<NameList>> {
    for (;;) {
      const document = await this.#documents.read(KIND, list.id);
      if (document?.owner !== this.owner) return refuse(noList);
      if (await this.#save(list, document.version + 1)) return ok(list);
    }
  }

  async remove(id: string): Promise<void> {
    if (await this.find(id)) await this.#documents.remove(KIND, id);
  }

  #save(list: NameList, version: number): Promise<boolean> {
    const { names: _, ...summary } = list;
    return this.#documents.save({
      kind: KIND,
      id: list.id,
      owner: this.owner,
      version,
      at: new Date().toISOString(),
      summary: JSON.stringify(summary),
      body: JSON.stringify(list),
      expires: "never",
      blobs: [],
      logs: [],
    });
  }
}
