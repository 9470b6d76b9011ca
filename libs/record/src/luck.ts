import { canonicalJson, type Card, type Chance, chanceFrom, range } from '@crumbtrail/engine';
import { hmac } from '@noble/hashes/hmac.js';
import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, hexToBytes, randomBytes, utf8ToBytes } from '@noble/hashes/utils.js';

const NO_BLOCK = new DataView<ArrayBufferLike>(new ArrayBuffer(0));

/** All that a match's luck derives from. */
export interface Luck {
  /** 32 secret bytes, in hex. */
  readonly seed: string;
  /** One for each seat, null where none was sent. */
  readonly nonces: readonly (string | null)[];
}

export function newSeed(): string {
  return bytesToHex(randomBytes(32));
}

export function commitmentTo(seed: string): string {
  return bytesToHex(sha256(hexToBytes(seed)));
}

/** The generator for one commit. Stored matches depend on this exact algorithm: see docs/luck.md. */
export function chanceFor({ seed, nonces }: Luck, commitNumber: number): Chance {
  let blocksUsed = 0;
  let block = NO_BLOCK;
  let offset = 0;
  return chanceFrom(() => {
    if (offset === block.byteLength) {
      const message = canonicalJson(['crumbtrail-luck-1', nonces, commitNumber, blocksUsed++]);
      const digest = hmac(sha256, hexToBytes(seed), utf8ToBytes(message));
      block = new DataView(digest.buffer, digest.byteOffset, digest.byteLength);
      offset = 0;
    }
    offset += 4;
    return block.getUint32(offset - 4);
  });
}

/** A card set's id: the hash of its content, whatever the order of its cards. */
export function cardSetHash(cards: readonly Card[]): string {
  const byId = cards.toSorted((a, b) => (a.id < b.id ? -1 : 1));
  return bytesToHex(sha256(utf8ToBytes(canonicalJson(byId))));
}

/** Where ranked players sit: for each seat of the match, the table's seat whose player takes it. */
export function seatingFor(luck: Luck): number[] {
  return chanceFor(luck, -1).shuffle('seats', range(luck.nonces.length));
}
