import { createHash, createHmac } from 'node:crypto';
import { allRules } from '@crumbtrail/catalog';
import { chanceFrom, houseSetsOf, range } from '@crumbtrail/engine';
import { cardSetHash, chanceFor, commitmentTo, newSeed, seatingFor } from './index';

const sha256 = (data) => createHash('sha256').update(data).digest('hex');

// The vectors of docs/luck.md. Stored matches depend on them, so they never change.
const luck = {
  seed: '000102030405060708090a0b0c0d0e0f101112131415161718191a1b1c1d1e1f',
  nonces: ['alice', null, 'b0b_-'],
};

function blockOf({ seed, nonces }, commitNumber, blockNumber) {
  const message = JSON.stringify(['crumbtrail-luck-1', nonces, commitNumber, blockNumber]);
  return createHmac('sha256', Buffer.from(seed, 'hex')).update(message).digest();
}

describe('a seed', () => {
  it('is 32 fresh bytes in hex', () => {
    expect(newSeed()).toMatch(/^[0-9a-f]{64}$/);
    expect(newSeed()).not.toBe(newSeed());
  });

  it('is committed to by the SHA-256 of its bytes', () => {
    expect(commitmentTo(luck.seed)).toBe('630dcd2966c4336691125448bbb25b4ff412a49c732db2c8abc1b8581bd710dd');
    expect(commitmentTo(luck.seed)).toBe(sha256(Buffer.from(luck.seed, 'hex')));
  });
});

describe("a commit's luck", () => {
  it('matches the vectors for commit 0', () => {
    const chance = chanceFor(luck, 0);
    expect(chance.shuffle('deck', range(12))).toEqual([10, 0, 3, 5, 6, 1, 2, 11, 8, 4, 7, 9]);
    expect(chance.pick([0, 1, 2])).toBe(1);
    expect([0, 1].map((block) => blockOf(luck, 0, block).toString('hex'))).toEqual([
      'd4e1ff2594854140ecb62c98f6db40fa2ad2f1bc3a8a34dfcd1a0871805cdf2c',
      '07b26bd573614fbed76b0e3e0d361d6a7e952401101077c494766a6da7beea1a',
    ]);
  });

  it('matches the vectors for commit 7', () => {
    const chance = chanceFor(luck, 7);
    expect(chance.shuffle('deck', ['a', 'b', 'b', 'c', 'd'])).toEqual(['d', 'c', 'b', 'a', 'b']);
    expect(chance.pick(['butter', 'butter', 'salted', 'truffle'])).toBe('butter');
  });

  it.each([0, 1, 1000])("reads the big-endian words of node:crypto's HMAC blocks, in commit %d", (commitNumber) => {
    const stream = Buffer.concat(range(16).map((block) => blockOf(luck, commitNumber, block)));
    let wordsRead = 0;
    const reference = chanceFrom(() => stream.readUInt32BE(4 * wordsRead++));
    expect(chanceFor(luck, commitNumber).shuffle('deck', range(100))).toEqual(reference.shuffle('deck', range(100)));
  });

  it.each([
    ['the seed', { seed: 'ff'.repeat(32) }, 0],
    ['one nonce', { nonces: ['alicf', null, 'b0b_-'] }, 0],
    ['which seat sent a nonce', { nonces: [null, 'alice', 'b0b_-'] }, 0],
    ['a nonce that only reads as missing', { nonces: ['alice', 'null', 'b0b_-'] }, 0],
    ['where one nonce ends and the next begins', { nonces: ['alic', null, 'eb0b_-'] }, 0],
    ["the commit's number", {}, 1],
  ])('changes with %s', (_, change, commitNumber) => {
    const shuffled = chanceFor({ ...luck, ...change }, commitNumber).shuffle('deck', range(20));
    expect(shuffled).not.toEqual(chanceFor(luck, 0).shuffle('deck', range(20)));
  });
});

describe('the ranked seating', () => {
  it('matches the vector, which takes the luck of commit -1', () => {
    expect(blockOf(luck, -1, 0).toString('hex')).toBe(
      'f8085268e1feaf387c47f375e1cea975183d3ca1d2fdc26b2500503c252d2991',
    );
    expect(seatingFor(luck)).toEqual([2, 0, 1]);
    expect(seatingFor({ ...luck, nonces: [...luck.nonces, 'dee'] })).toEqual([2, 1, 3, 0]);
  });
});

describe("a card set's hash", () => {
  const a = { id: 'a', count: 2, names: { en: 'Salted', pl: 'Słony', pt: 'Salgada' } };
  const b = { names: { pt: 'Manteiga', pl: 'Maślany', en: 'Butter' }, id: 'b', count: 1 };

  it('is the SHA-256 of its canonical JSON in UTF-8', () => {
    const json =
      '[{"count":2,"id":"a","names":{"en":"Salted","pl":"Słony","pt":"Salgada"}},' +
      '{"count":1,"id":"b","names":{"en":"Butter","pl":"Maślany","pt":"Manteiga"}}]';
    expect(cardSetHash([a, b])).toBe(sha256(json));
    expect(cardSetHash([a, b])).toBe('7d239c11ee8e4f526e23fe1d0cd023bbe1dfbb6744d3f6cef56face29b5963bf');
  });

  it('ignores the order of the cards', () => {
    expect(cardSetHash([b, a])).toBe(cardSetHash([a, b]));
  });

  it.each([{ count: 3 }, { names: { ...a.names, pl: 'Slony' } }, { points: 1 }])('changes with %j', (change) => {
    expect(cardSetHash([{ ...a, ...change }, b])).not.toBe(cardSetHash([a, b]));
  });
});

it('has each house set as it was released', () => {
  const hashes = allRules.map((rules) => [rules.id, rules.rulesVersion, ...houseSetsOf(rules).map(cardSetHash)]);
  expect(hashes).toEqual([
    [
      'popcorn',
      1,
      '3f3ee4f665038c6cbbe0d9e55ce03a3dca9a2a1a1efe5ab8089b08b99b0da101',
      '0f39966710e300ed7d031eb4c276cc3dd6628e3ef57266bb7779f9808e7ef839',
    ],
    [
      'happy-hour',
      1,
      '2284a00d355041cca03e5b8290c39482e5b95ad978608753ff514e8debb060fe',
      'bbcbe60bd31e3ac38c145a5fc277cae823f2c292d672e1b0b4fd20eb2008bdad',
    ],
  ]);
});
