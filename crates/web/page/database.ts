// Keeps the store's files in IndexedDB, and in step with the page's other tabs.

import type { Store } from "msx1";

import { hide, messageOf, tell, warn } from "./notice";
import { CAPTURES, GAMES, OWN_GAME } from "./paths";

const NAME = "msx1";
/** That of the format: a table from each path to a `StoredFile`. */
const VERSION = 1;
const TABLE = "files";

/** Every file is read at the start, so a larger game or capture lasts only as long as the page. */
const LARGEST_KEPT = 4 << 20;
const RETRY_MILLISECONDS = 5000;

interface StoredFile {
  path: string;
  /** None for a file that has been removed. */
  contents: Uint8Array | undefined;
  /** In milliseconds since 1970. */
  written: number;
}

function resultOf<T>(request: IDBRequest<T>): Promise<T> {
  return new Promise((resolve, reject) => {
    request.onsuccess = (): void => { resolve(request.result); };
    request.onerror = (): void => { reject(request.error ?? new Error("it failed")); };
  });
}

async function connect(): Promise<IDBDatabase> {
  const request = indexedDB.open(NAME, VERSION);
  request.onupgradeneeded = (): void => { request.result.createObjectStore(TABLE, { keyPath: "path" }); };
  return resultOf(request);
}

function isSave(path: string): boolean {
  return ![GAMES, CAPTURES].some((folder) => path.startsWith(folder));
}

export class Database {
  private connection: IDBDatabase | undefined;
  /** The paths of the files that the database has not got as they are now. */
  private readonly unwritten = new Set<string>();
  private writesUnderWay = 0;
  private retryTime = 0;
  private warning: string | undefined;
  private readonly otherTabs = new BroadcastChannel(NAME);

  constructor(private readonly store: Store) {
    this.otherTabs.onmessage = ({ data }: MessageEvent<StoredFile[]>): void => {
      this.restore(data.filter((file) => !this.unwritten.has(file.path)));
    };
    addEventListener("beforeunload", (event) => {
      if (this.warning !== undefined && [...this.unwritten].some(isSave)) event.preventDefault();
    });
  }

  /** Fills the store. If the browser has no database to give, the page works without. */
  async load(): Promise<void> {
    try {
      this.connection = await connect();
      const table = this.connection.transaction(TABLE).objectStore(TABLE);
      this.restore((await resultOf(table.getAll())) as StoredFile[]);
    } catch (error) {
      this.connection = undefined;
      warn(`Saves last only as long as this page (${messageOf(error)}). Files can download them.`);
    }
  }

  private restore(files: StoredFile[]): void {
    for (const { path, contents, written } of files) this.store.restore(path, contents, written);
  }

  /** Writes these files, and any that it could not write before. */
  keep(paths: string[]): void {
    for (const path of paths) if (!path.startsWith(OWN_GAME)) this.unwritten.add(path);
    const isDue = paths.length > 0 || (this.writesUnderWay === 0 && performance.now() > this.retryTime);
    if (!this.connection || this.unwritten.size === 0 || !isDue) return;
    const files = [...this.unwritten].map((path) => this.fileAt(path));
    this.unwritten.clear();
    // Apart, so that a game that does not fit cannot keep a save out.
    void this.write(this.connection, files.filter((file) => isSave(file.path)));
    void this.write(this.connection, files.filter((file) => !isSave(file.path)));
  }

  private fileAt(path: string): StoredFile {
    const contents = this.store.read(path);
    const isKept = isSave(path) || (contents?.length ?? 0) <= LARGEST_KEPT;
    return { path, contents: isKept ? contents : undefined, written: this.store.written(path) ?? 0 };
  }

  private async write(connection: IDBDatabase, files: StoredFile[]): Promise<void> {
    if (files.length === 0) return;
    const areSaves = files.some((file) => isSave(file.path));
    this.writesUnderWay += 1;
    try {
      await new Promise((resolve, reject) => {
        const transaction = connection.transaction(TABLE, "readwrite");
        transaction.oncomplete = resolve;
        transaction.onabort = (): void => { reject(transaction.error ?? new Error("it was stopped")); };
        const table = transaction.objectStore(TABLE);
        for (const file of files) void (file.contents ? table.put(file) : table.delete(file.path));
        // The page may be about to close.
        transaction.commit();
      });
      this.otherTabs.postMessage(files);
      if (areSaves) this.reportSuccess();
    } catch (error) {
      if (areSaves) this.reportFailure(files, error);
    } finally {
      this.writesUnderWay -= 1;
    }
  }

  private reportSuccess(): void {
    if (this.warning === undefined || this.unwritten.size > 0) return;
    hide(this.warning);
    this.warning = undefined;
    tell("The saves are stored now.");
  }

  private reportFailure(files: StoredFile[], error: unknown): void {
    for (const { path } of files) this.unwritten.add(path);
    this.retryTime = performance.now() + RETRY_MILLISECONDS;
    if (this.warning !== undefined) return;
    const isFull = error instanceof DOMException && error.name === "QuotaExceededError";
    const cause = isFull ? "The browser's storage is full" : `The browser's storage fails (${messageOf(error)})`;
    this.warning = `${cause}, so new saves last only as long as this page. Files can download them, or make room.`;
    warn(this.warning);
  }
}
