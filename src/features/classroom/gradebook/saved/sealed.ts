/**
 * A value as encrypted JSON, after its nonce. The cipher is a library's because `crypto.subtle` is
 * missing from a page served over plain HTTP.
 */
import { xchacha20poly1305 } from "@noble/ciphers/chacha.js";
import { bytesToHex, hexToBytes, randomBytes } from "@noble/ciphers/utils.js";
import { release } from "../../../../base/release";

const { nonceLength, tagLength } = xchacha20poly1305;

export const newKey = (): string => bytesToHex(randomBytes(32));

export function sealed(value: unknown, key: string): Uint8Array {
  const plain = new TextEncoder().encode(JSON.stringify(value));
  const bytes = new Uint8Array(nonceLength + plain.length + tagLength);
  const nonce = randomBytes(nonceLength);
  bytes.set(nonce);
  xchacha20poly1305(hexToBytes(key), nonce).encrypt(plain, bytes.subarray(nonceLength));
  release(plain);
  return bytes;
}

/** Throws if the bytes were sealed with another key, or have been changed. */
export function unsealed(bytes: Uint8Array, key: string): unknown {
  const cipher = xchacha20poly1305(hexToBytes(key), bytes.subarray(0, nonceLength));
  const plain = cipher.decrypt(bytes.subarray(nonceLength));
  const text = new TextDecoder().decode(plain);
  release(plain);
  return JSON.parse(text);
}
