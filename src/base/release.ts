/**
 * Frees the whole buffer of `bytes` now, where the browser can. Otherwise that waits for a full
 * collection, and a class's files come to tens of megabytes before one.
 */
export function release({ buffer }: Uint8Array): void {
  (buffer as { transfer?(length: number): unknown }).transfer?.(0);
}
