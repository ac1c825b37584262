// A link's secret stands in its fragment, which reaches no server and no log.

/** `address` is where students reach the server, if not at `origin`. */
export function organizerLink(origin: string, token: string, address?: string): string {
  const forStudents = address && address !== origin ? `&address=${address}` : "";
  return `${origin}/organizer#token=${encodeURIComponent(token)}${forStudents}`;
}

export function personalLink(
  address: string,
  { name, key }: { name: string; key: string },
): string {
  return `${address}/code#name=${name}&key=${key}`;
}
