// A `srcdoc` frame obeys its page's policy as well as its own, so a page that runs bots must allow
// what the sandbox needs.

/** The frame's only script. It starts the worker, and after that only shows that it is alive. */
const FRAME_SCRIPT = `onmessage = ({ source, data, ports: [frame, bot] }) => {
  if (source !== parent) return;
  self.worker = new Worker(data, { type: "module" });
  worker.postMessage(null, [bot]);
  frame.onmessage = () => frame.postMessage(null);
};`;
const FRAME_SCRIPT_HASH = "'sha256-4fZkPMz+uDqY17esMeGahMFvr7uA0yu/ZBTAOUtYuq4='";
const SCRIPTS = [FRAME_SCRIPT_HASH, "'unsafe-eval'", "blob:"];

/** With no source of anything but code, the worker can make no request. */
export const FRAME_DOCUMENT = `<!doctype html>
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; script-src ${SCRIPTS.join(" ")}; worker-src data:">
<script>${FRAME_SCRIPT}</script>`;

/** What such a page adds to the site's policy. The editor writes a style element. */
export const SANDBOX_POLICY = {
  scriptSrc: ["'self'", ...SCRIPTS],
  workerSrc: ["'self'", "data:"],
  styleSrc: ["'self'", "'unsafe-inline'"],
};
