// The page fetches all that a sandbox needs, because a sandbox cannot.
import { version } from "pyodide/package.json";
import { scriptUrl } from "./fair-clock.ts";
import type { PythonFiles } from "./messages.ts";

export async function downloadWorker(): Promise<string> {
  return scriptUrl(await (await download("/js/sandbox.js")).text());
}

export async function downloadPython(): Promise<PythonFiles> {
  const [script, wasm, library] = await Promise.all([
    unpack("pyodide.asm.mjs", "text/javascript"),
    unpack("pyodide.asm.wasm", "application/wasm"),
    unpack("python_stdlib.zip", "application/zip"),
  ]);
  return { script, wasm, library };
}

async function unpack(file: string, type: string): Promise<Blob> {
  const { body } = await download(`/js/python/${version}/${file}.bin`);
  const unpacked = body?.pipeThrough(new DecompressionStream("gzip"));
  return new Response(unpacked, { headers: { "Content-Type": type } }).blob();
}

async function download(path: string): Promise<Response> {
  const response = await fetch(path);
  if (!response.ok) throw new Error(`the server answered ${path} with status ${response.status}`);
  return response;
}
