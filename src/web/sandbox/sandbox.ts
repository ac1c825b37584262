import type { Interpreter, Language } from "../../referee/function/function-bot.ts";
import { HARNESSES } from "../../referee/function/harnesses.ts";
import { Box } from "./box.ts";
import { downloadPython, downloadWorker } from "./downloads.ts";
import type { Setup } from "./messages.ts";

/** An exact score takes two. While a third lives, the browser keeps the Python that it has compiled. */
const SPARES = 3;
const PAUSE_MS = 200;

/** The browser or the network is at fault, and never the bot. Trying again may work. */
export class SandboxFailure extends Error {}

/** Fresh interpreters of one language, for untrusted bots. A page needs one sandbox a language. */
export class Sandbox {
  readonly #workerUrl = once(downloadWorker);
  readonly #python = once(downloadPython);
  /** Taken in turn, so that one interpreter's hash seed is not the next one's. */
  readonly #setups = [once(() => this.#makeSetup()), once(() => this.#makeSetup())] as const;
  readonly #spares: { box: Promise<Box>; reopen: () => Promise<Box> }[] = [];
  #opened = 0;
  #refillSoon: ReturnType<typeof setTimeout> | undefined;

  constructor(private readonly language: Language) {}

  /** Gets interpreters ready ahead of need. After this, nothing is asked of the server. */
  async prepare(): Promise<void> {
    this.#refill();
    for (const spare of this.#spares) spare.box = spare.box.catch(spare.reopen);
    await Promise.all(this.#spares.map(({ box }) => box));
  }

  /** A fresh interpreter that has run the harness. Stop it when done. Throws a SandboxFailure. */
  readonly start = async (): Promise<Interpreter> => {
    clearTimeout(this.#refillSoon);
    const { box: spare, reopen } = this.#spares.shift() ?? this.#openNext();
    this.#refill(1);
    const box = await spare.then(requireAlive).catch(reopen);
    return {
      exchange: (request, seconds) => box.exchange(request, seconds),
      stop: () => {
        box.stop();
        // Starting spares takes time from a bot, so it waits for a pause.
        clearTimeout(this.#refillSoon);
        this.#refillSoon = setTimeout(() => this.#refill(), PAUSE_MS);
      },
    };
  };

  #refill(count = SPARES): void {
    while (this.#spares.length < count) this.#spares.push(this.#openNext());
  }

  #openNext(): { box: Promise<Box>; reopen: () => Promise<Box> } {
    const setup = this.#setups[this.#opened++ % 2 === 0 ? 0 : 1];
    const reopen = (): Promise<Box> => this.#open(setup);
    const box = reopen();
    // Whoever takes it tries again, and hears of a second failure.
    box.catch(() => undefined);
    return { box, reopen };
  }

  async #open(makeSetup: () => Promise<Setup>): Promise<Box> {
    try {
      const [workerUrl, setup] = await Promise.all([this.#workerUrl(), makeSetup()]);
      const box = new Box(workerUrl);
      await box.setUp(setup);
      return box;
    } catch (cause) {
      const name = this.language === "python" ? "Python" : "JavaScript";
      throw new SandboxFailure(`${name} could not start in this browser (${cause})`, { cause });
    }
  }

  async #makeSetup(): Promise<Setup> {
    const harness = HARNESSES[this.language];
    if (this.language === "javascript") return { kind: "javascript", harness };
    const [workerUrl, files] = await Promise.all([this.#workerUrl(), this.#python()]);
    const box = new Box(workerUrl);
    const memory = await box.setUp<BlobPart>({ kind: "snapshot", harness, files });
    box.stop();
    return { kind: "python", snapshot: new Blob([memory]), files };
  }
}

async function requireAlive(box: Box): Promise<Box> {
  if (await box.isAlive()) return box;
  box.stop();
  throw new Error("the spare interpreter has died");
}

/** Keeps a success, and forgets a failure. */
function once<Value>(make: () => Promise<Value>): () => Promise<Value> {
  let made: Promise<Value> | undefined;
  return () => {
    made ??= make().catch((error: unknown) => {
      made = undefined;
      throw error;
    });
    return made;
  };
}
