// Python, inside the sandbox. It takes seconds to start, but a moment to restore from a snapshot.
import { loadPyodide, type PyodideAPI, type PyodideConfig } from "pyodide";
import { info } from "pyodide/pyodide-lock.json";
import type { Handle, PythonFiles } from "./messages.ts";

const INDEX_URL = "pyodide:/";

export async function snapshotPython(files: PythonFiles, harness: string): Promise<Uint8Array> {
  const python = await load(files, { _makeSnapshot: true });
  python.runPython(harness);
  return python.makeMemorySnapshot();
}

export async function restorePython(files: PythonFiles, snapshot: Blob): Promise<Handle> {
  const python = await load(files, { _loadSnapshot: snapshot.arrayBuffer() });
  // Or every copy would draw the same numbers.
  python.runPython('__import__("random").seed()');
  return python.globals.get("handle");
}

async function load(
  { script, wasm, library }: PythonFiles,
  options: PyodideConfig,
): Promise<PyodideAPI> {
  // Pyodide fetches two of its files, and nothing here can make a request.
  const { fetch } = self;
  self.fetch = async (url) => new Response(String(url).endsWith(".wasm") ? wasm : library);
  const python = await loadPyodide({
    ...options,
    indexURL: INDEX_URL,
    lockFileContents: JSON.stringify({ info, packages: {} }),
    createPyodideModule: (await import(URL.createObjectURL(script))).default,
  });
  self.fetch = fetch;
  return python;
}
