/**
 * Storage that outlasts a reload, and that only this tab can read: lab machines are shared, and a class
 * is too big for `sessionStorage`. The data rests in IndexedDB, encrypted, and its key in `sessionStorage`.
 */
import { bytesToHex, randomBytes } from "@noble/ciphers/utils.js";
import { createStore, delMany, get, keys, set, update } from "idb-keyval";
import { oneByOne } from "../../../../base/queue";
import { release } from "../../../../base/release";
import { newKey, sealed, unsealed } from "./sealed";

/** Made and written only if the store holds no part with this id. */
export interface StoredPart {
  id: string;
  value(): unknown;
}

export interface TabStore {
  /** All the parts that were last saved, or none. */
  load(): Promise<{ id: string; value: unknown }[]>;
  /** False when storage is full or blocked. Nothing is then left, lest half be taken for the whole. */
  save(parts: StoredPart[]): Promise<boolean>;
  /**
   * A small value that is stored before this returns, since a reload cuts a `save` short. It lasts
   * until the parts of a later `save` are stored, so they must hold it too.
   */
  jot(value: unknown): void;
  /** Ask once `load` has settled. */
  jotted(): unknown;
  erase(): Promise<void>;
}

interface Ticket {
  tab: string;
  key: string;
  jotted?: string;
}

/** Stored under the tab's id, and each part under `<tab>/<part>`. */
interface Index {
  usedAt: number;
  era: string;
  parts: string[];
}

/** A browser gives a closed tab its key back when it is reopened, so the data must also expire. */
export const KEPT_FOR_MS = 24 * 60 * 60 * 1000;

export const uniqueId = (): string => bytesToHex(randomBytes(8));

/** One change at a time, even when the page has been left and entered again in place. */
const inTurn = oneByOne();

/** What was saved in another `era` is void. */
export function tabStore(name: string, era: string): TabStore {
  const store = createStore(name, "parts");
  const ticketHeld = (): Ticket | null =>
    JSON.parse(sessionStorage.getItem(name) ?? "null") as Ticket | null;
  function setJotted(jotted?: string): void {
    const ticket = ticketHeld();
    if (ticket) sessionStorage.setItem(name, JSON.stringify({ ...ticket, jotted }));
  }
  let jottings = 0;
  const touch = ({ tab }: Ticket, parts?: string[]): Promise<void> =>
    update<Index>(
      tab,
      (old) => ({ usedAt: Date.now(), era, parts: parts ?? old?.parts ?? [] }),
      store,
    );

  async function remove(unwanted: (tab: string, part?: string) => boolean): Promise<void> {
    const all = await keys<string>(store);
    await delMany(
      all.filter((key) => unwanted(...(key.split("/") as [string, string?]))),
      store,
    );
  }

  /** Any tab's, since a closed one cannot tidy up after itself. */
  async function removeExpired(): Promise<void> {
    const expired = new Set<string>();
    for (const tab of new Set((await keys<string>(store)).map((key) => key.split("/")[0]!))) {
      const index = await get<Index>(tab, store);
      if (index?.era !== era || Date.now() - index.usedAt > KEPT_FOR_MS) expired.add(tab);
    }
    await remove((tab) => expired.has(tab));
  }

  async function load(): ReturnType<TabStore["load"]> {
    await removeExpired();
    const ticket = ticketHeld();
    const index = ticket && (await get<Index>(ticket.tab, store));
    if (!index) {
      setJotted(undefined);
      return [];
    }
    await touch(ticket);
    const parts = [];
    for (const id of index.parts) {
      const bytes = await get<Uint8Array>(`${ticket.tab}/${id}`, store);
      if (!bytes) return [];
      parts.push({ id, value: unsealed(bytes, ticket.key) });
      release(bytes);
    }
    return parts;
  }

  async function save(parts: StoredPart[]): Promise<void> {
    const ticket = ticketHeld() ?? { tab: uniqueId(), key: newKey() };
    sessionStorage.setItem(name, JSON.stringify(ticket));
    // First, or another tab would take the parts for litter.
    await touch(ticket);
    const held = new Set(await keys<string>(store));
    for (const { id, value } of parts) {
      const key = `${ticket.tab}/${id}`;
      if (held.has(key)) continue;
      const bytes = sealed(value(), ticket.key);
      await set(key, bytes, store);
      release(bytes);
    }
    const ids = new Set(parts.map(({ id }) => id));
    await touch(ticket, [...ids]);
    await remove((tab, part) => tab === ticket.tab && part !== undefined && !ids.has(part));
  }

  async function erase(): Promise<void> {
    const ticket = ticketHeld();
    sessionStorage.removeItem(name);
    await remove((tab) => tab === ticket?.tab);
  }

  return {
    load: () => inTurn(load).catch(() => []),
    save(parts) {
      const covered = jottings;
      return inTurn(async () => {
        try {
          await save(parts);
          if (covered === jottings) setJotted(undefined);
          return true;
        } catch {
          await erase();
          return false;
        }
      }).catch(() => false);
    },
    jot(value) {
      jottings++;
      try {
        setJotted(JSON.stringify(value));
      } catch {
        // Storage is full or blocked. The `save` that follows stores it, or says that it cannot.
      }
    },
    jotted() {
      try {
        return JSON.parse(ticketHeld()?.jotted ?? "null") as unknown;
      } catch {
        return null;
      }
    },
    erase: () => inTurn(erase).catch(() => {}),
  };
}
