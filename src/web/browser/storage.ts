// Storage can be switched off; /play then works until a reload.

export function recall(name: string): string {
  try {
    return localStorage.getItem(`mastermind.${name}`) ?? "";
  } catch {
    return "";
  }
}

export function remember(name: string, value: string): void {
  try {
    localStorage.setItem(`mastermind.${name}`, value);
  } catch {}
}
