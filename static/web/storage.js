/** Storage can be full or switched off. What would be stored then lasts as long as its page. */
export function withStorage(use) {
  try {
    return use();
  } catch {
    return undefined;
  }
}
