// Each hand-in's games, with why it lost any. They wait on disk for the reports, so that a large
// class does not fill the page's memory. Where storage is off or full, they are worked out again.
import type { Exactness } from "../../grading/function-entry.ts";
import type { FunctionGame } from "../../referee/function/games.ts";

export interface PlayRecord {
  readonly attempt?: Exactness;
  readonly games: readonly FunctionGame[];
}

const DATABASE = "mastermind.organizer";
const STORE = "games";

let opened: Promise<IDBDatabase> | undefined;

export async function keepRecord(key: string, record: PlayRecord): Promise<void> {
  await inStore("readwrite", (store) => store.put(record, key));
}

export function keptRecord(key: string): Promise<PlayRecord | undefined> {
  return inStore("readonly", (store) => store.get(key));
}

export async function forgetRecords(): Promise<void> {
  await inStore("readwrite", (store) => store.clear());
}

async function inStore<Value>(
  mode: IDBTransactionMode,
  use: (store: IDBObjectStore) => IDBRequest<Value>,
): Promise<Value | undefined> {
  try {
    opened ??= open();
    return await settled(use((await opened).transaction(STORE, mode).objectStore(STORE)));
  } catch {
    return undefined;
  }
}

function open(): Promise<IDBDatabase> {
  const request = indexedDB.open(DATABASE);
  request.onupgradeneeded = () => request.result.createObjectStore(STORE);
  return settled(request);
}

function settled<Value>(request: IDBRequest<Value>): Promise<Value> {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}
