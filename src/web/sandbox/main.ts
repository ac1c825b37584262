// The worker in a sandbox's frame: the only place where a bot runs.
import type { Handle, Setup } from "./messages.ts";
import { restorePython, snapshotPython } from "./pyodide.ts";

// The frame may share the page's thread, which a bot could flood through these.
Object.assign(self, { postMessage: undefined, Worker: undefined });

self.onmessage = ({ ports: [port] }) => {
  if (!port) return;
  const answer = async (work: () => unknown): Promise<void> => {
    try {
      port.postMessage(await work());
    } catch (error) {
      port.postMessage({ failure: String(error) });
    }
  };
  port.onmessage = ({ data: setup }: MessageEvent<Setup>) =>
    answer(async () => {
      if (setup.kind === "snapshot") return snapshotPython(setup.files, setup.harness);
      const handle: Handle =
        setup.kind === "python"
          ? await restorePython(setup.files, setup.snapshot)
          : new Function(`${setup.harness}\nreturn handle;`)();
      port.onmessage = ({ data }: MessageEvent<string>) => answer(() => handle(data));
      return "ready";
    });
};
