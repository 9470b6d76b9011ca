import { canonicalJson } from '@crumbtrail/engine';
import { ed25519 } from '@noble/curves/ed25519.js';
import { bytesToHex, hexToBytes, utf8ToBytes } from '@noble/hashes/utils.js';
import type { MatchRecord, UnsignedRecord } from './format';

/** An Ed25519 key pair, in hex. */
export interface SigningKey {
  readonly publicKey: string;
  readonly secretKey: string;
}

export function newSigningKey(): SigningKey {
  const { publicKey, secretKey } = ed25519.keygen();
  return { publicKey: bytesToHex(publicKey), secretKey: bytesToHex(secretKey) };
}

export function signRecord(record: UnsignedRecord, { publicKey, secretKey }: SigningKey): MatchRecord {
  const named = { ...record, key: publicKey };
  return { ...named, signature: bytesToHex(ed25519.sign(signedBytesOf(named), hexToBytes(secretKey))) };
}

/** Whether the record is signed by the key that it names. It does not check whose key that is. */
export function hasValidSignature(record: MatchRecord): boolean {
  // The strict rules of RFC 8032, under which no key can be made to fit every document.
  return ed25519.verify(hexToBytes(record.signature), signedBytesOf(record), hexToBytes(record.key), { zip215: false });
}

/** The RFC 8785 form of every field but the signature, unknown fields included. */
function signedBytesOf(record: object): Uint8Array {
  return utf8ToBytes(canonicalJson({ ...record, signature: undefined }));
}
