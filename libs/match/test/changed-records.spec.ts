import { games } from '@crumbtrail/catalog';
import { range } from '@crumbtrail/engine';
import { newSigningKey } from '@crumbtrail/record';
import { verifyRecord } from '../src';
import { faultIn, play, signed } from './played';

const SIGNATURE = { kind: 'signature' };

function altered(value) {
  if (typeof value === 'string') return (value.startsWith('0') ? '1' : '0') + value.slice(1);
  return typeof value === 'boolean' ? !value : (value ?? 0) + 1;
}

/** Copies of a value that each differ from it in one place. Of a list, the ends stand for the rest. */
function changesTo(value) {
  if (value === null || typeof value !== 'object') return [altered(value)];
  if (Array.isArray(value)) {
    const ends = value.length > 0 ? [...new Set([0, value.length - 1])] : [];
    return [[...value, 0], ...ends.flatMap((end) => changesTo(value[end]).map((item) => value.with(end, item)))];
  }
  const changed = Object.keys(value).flatMap((key) =>
    changesTo(value[key]).map((field) => ({ ...value, [key]: field })),
  );
  return [{ ...value, added: 1 }, ...changed];
}

const swapped = (list, index) => list.with(index, list[index + 1]).with(index + 1, list[index]);
const renumbered = (events) => events.map((event, index) => ({ ...event, seq: index + 1 }));

describe.each(games.map((game) => [game.id, game]))('a record of %s, changed after signing', (_, game) => {
  const { log } = play(game, { seed: 3, seats: 3, bots: 1, commits: 12 });
  const late = { seat: 0, command: { type: 'pass' }, prompt: '0', node: 'node-0', outcome: 'stale' };
  const record = signed({ log, refused: [4, 5].map((number) => ({ ...late, arrivedAt: log.commits[number].at })) });
  const { events, attempts } = record;
  const faultWith = (changes) => verifyRecord({ ...record, ...changes });

  it('held before, with attempts of both kinds', async () => {
    expect(await faultIn(record)).toBeNull();
    expect(new Set(attempts.map(({ outcome }) => outcome))).toEqual(new Set(['accepted', 'stale']));
  });

  it('names the event in which any field but the time is changed', () => {
    for (const [index, { at, ...event }] of events.entries()) {
      for (const changed of changesTo(event)) {
        const fault = faultWith({ events: events.with(index, { at, ...changed }) });
        expect({ changed, fault }).toEqual({ changed, fault: { kind: 'event', seq: index + 1 } });
      }
    }
  });

  it('names an event of the same commit, or else the signature, when a time is changed', () => {
    for (const [index, event] of events.entries()) {
      const sameCommit = events.filter(({ at }) => at === event.at);
      const seq = event === sameCommit[0] ? event.seq + 1 : event.seq;
      expect(faultWith({ events: events.with(index, { ...event, at: event.at + 1 }) })).toEqual(
        sameCommit.length > 1 ? { kind: 'event', seq } : SIGNATURE,
      );
    }
  });

  it('names the event that is dropped, repeated or out of order', () => {
    for (const index of range(events.length)) {
      const fault = { kind: 'event', seq: index + 1 };
      expect(faultWith({ events: events.toSpliced(index, 1) })).toEqual(fault);
      expect(faultWith({ events: events.slice(0, index) })).toEqual(fault);
      expect(faultWith({ events: events.toSpliced(index, 0, events[index]) })).toEqual({ ...fault, seq: index + 2 });
      if (index + 1 < events.length) expect(faultWith({ events: swapped(events, index) })).toEqual(fault);
    }
  });

  it('is not saved by numbering the events afresh', () => {
    for (const index of range(events.length - 1)) {
      for (const changed of [events.toSpliced(index, 1), swapped(events, index)])
        expect(faultWith({ events: renumbered(changed) })).not.toBeNull();
    }
  });

  it('fails when any attempt is changed, dropped or out of order', () => {
    for (const [index, attempt] of attempts.entries()) {
      const fault = attempt.outcome === 'accepted' ? { kind: 'attempts' } : SIGNATURE;
      expect(faultWith({ attempts: attempts.toSpliced(index, 1) })).toEqual(fault);
      for (const changed of changesTo(attempt))
        expect(faultWith({ attempts: attempts.with(index, changed) })?.kind).toMatch(/^(attempts|signature)$/);
      if (index + 1 < attempts.length) expect(faultWith({ attempts: swapped(attempts, index) })).toEqual(SIGNATURE);
    }
  });

  it('fails when any other field is changed or dropped', async () => {
    for (const field of Object.keys(record).filter((name) => !['events', 'attempts'].includes(name))) {
      for (const changed of [undefined, ...changesTo(record[field])])
        expect({ field, changed, fault: await faultIn({ ...record, [field]: changed }) }).not.toMatchObject({
          fault: null,
        });
    }
  });

  it.each(['note', '__proto__'])('fails with a field named %s added', async (name) => {
    expect(await faultIn(JSON.stringify(record).replace('{', `{"${name}":{},`))).toEqual(SIGNATURE);
  });

  it('fails under another key, and under one that would fit any document', () => {
    expect(faultWith({ key: newSigningKey().publicKey })).toEqual(SIGNATURE);
    const neutralPoint = '01'.padEnd(64, '0');
    expect(faultWith({ key: neutralPoint, signature: neutralPoint.padEnd(128, '0') })).toEqual(SIGNATURE);
    expect(faultWith({ key: 'f'.repeat(64), signature: 'f'.repeat(128) })).toEqual(SIGNATURE);
  });
});
