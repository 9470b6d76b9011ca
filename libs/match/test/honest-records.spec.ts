import { createPublicKey, verify } from 'node:crypto';
import { games } from '@crumbtrail/catalog';
import { range } from '@crumbtrail/engine';
import { recordOf } from '../src';
import { faultIn, KEY, play, signed } from './played';

const withKeys = (order) => (_key, value) =>
  value?.constructor === Object ? Object.fromEntries(order(Object.entries(value))) : value;

describe.each(games.map((game) => [game.id, game]))('an honest record of %s', (_, game) => {
  const record = signed(play(game, { upsets: 20, commits: 30 }));

  it('holds, whatever befell its match', async () => {
    const met = new Set();
    for (const seed of range(12)) {
      const ranked = seed % 2 === 1;
      const seats = game.seats.min + (seed % 3);
      const mishaps = { upsets: [0, 4, 30][seed >> 2], commits: seed === 3 ? 10 : Infinity };
      const whole = signed(play(game, { seed, seats, ranked, bots: seed % 4 ? 0 : 1, ...mishaps }));
      expect({ seed, fault: await faultIn(whole) }).toEqual({ seed, fault: null });
      for (const { type } of whole.events) met.add(type);
      for (const { kind, by } of whole.commits) met.add(by ?? kind);
    }
    const leaving = ['SeatLeft', 'SeatReturned', 'MatchConceded', 'MatchAbandoned'];
    const clocks = ['MatchPaused', 'MatchResumed', 'PromptRenewed', 'expiry'];
    expect([...leaving, ...clocks, 'bot', 'person'].filter((happening) => !met.has(happening))).toEqual([]);
  });

  it('holds whatever its white space, order of keys and spelling', async () => {
    const reversed = JSON.stringify(
      record,
      withKeys((entries) => entries.reverse()),
      '\t',
    );
    const escaped = reversed.replace(/[^\0-~]/g, (mark) => `\\u${mark.charCodeAt(0).toString(16).padStart(4, '0')}`);
    const respelt = `\ufeff \n${escaped.replace('"format": 1', '"format": 10.0e-1').replaceAll('\n', '\r\n')}\n`;
    expect(await Promise.all([reversed, respelt].map(faultIn))).toEqual([null, null]);
  });

  it('has a signature that node:crypto accepts, over its fields in sorted order', () => {
    const { signature, ...fields } = record;
    const text = JSON.stringify(
      fields,
      withKeys((entries) => entries.sort(([a], [b]) => (a < b ? -1 : 1))),
    );
    const x = Buffer.from(KEY.publicKey, 'hex').toString('base64url');
    const key = createPublicKey({ format: 'jwk', key: { kty: 'OKP', crv: 'Ed25519', x } });
    expect(verify(null, Buffer.from(text), key, Buffer.from(signature, 'hex'))).toBe(true);
  });

  it('names no person and no table', () => {
    expect(JSON.stringify(record)).not.toMatch(/person-\d|userId|tableId/);
  });
});

describe('refused attempts in a record', () => {
  const { log } = play(games[0], { commits: 5 });
  const attempt = (seat, card, arrivedAt) => ({
    ...{ seat, command: { type: 'play', card }, prompt: '1', node: 'node-0', arrivedAt, outcome: 'illegal' },
  });

  it('are in order of arrival among the accepted, with only an attempt’s fields', () => {
    const late = attempt(0, 'late', Number.MAX_SAFE_INTEGER);
    const { attempts } = recordOf(log, [{ ...late, rule: 'P1', commandId: 'a' }, attempt(1, 'early', 1)]);
    expect(attempts.map(({ outcome }) => outcome)).toEqual(['illegal', ...Array(4).fill('accepted'), 'illegal']);
    expect([attempts[0], attempts[5]]).toEqual([attempt(1, 'early', 1), late]);
  });

  it('keep a flooding seat’s earliest and all of another’s, and count the rest', async () => {
    const flood = range(4000).map((index) => attempt(0, 'x'.repeat(64), index));
    const record = signed({ log, refused: [attempt(1, 'honest', 5000), ...flood.toReversed()] });
    const kept = record.attempts.filter(({ outcome }) => outcome === 'illegal');
    expect(record.attemptsLeftOut).toBeGreaterThan(0);
    expect(kept).toEqual([...flood.slice(0, flood.length - record.attemptsLeftOut), attempt(1, 'honest', 5000)]);
    expect(JSON.stringify(kept).length / 1024).toBeCloseTo(512, -1);
    expect(await faultIn(record)).toBeNull();
  });

  it('have half a character replaced, and whole ones kept', async () => {
    const record = signed({ log, refused: [attempt(0, '\ud800🍿\0":\\', 1)] });
    expect(record.attempts[0].command.card).toBe('\ufffd🍿\0":\\');
    expect(await faultIn(record)).toBeNull();
  });
});
