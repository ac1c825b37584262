const LONGEST_STRETCH_MS = 50;
let breathedAt = 0;

/**
 * Await this in a long loop, so that the page can draw and hear a click. A walk needs it: games whose
 * answers it already has never wait for the bot. A timer would be slowed in a tab out of sight.
 */
export async function breathe(): Promise<void> {
  if (performance.now() - breathedAt < LONGEST_STRETCH_MS) return;
  const { port1, port2 } = new MessageChannel();
  await new Promise((resume) => {
    port1.onmessage = resume;
    port2.postMessage(null);
  });
  port1.close();
  breathedAt = performance.now();
}
