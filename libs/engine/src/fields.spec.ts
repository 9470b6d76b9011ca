import { isCardId, isInteger, isListOf, isOneOf, isOptional, readFields } from './fields';

const checks = { type: isOneOf('give'), cards: isListOf(isCardId), to: isOptional(isInteger) };

describe('reading fields', () => {
  it('spells an object in one way', () => {
    expect(JSON.stringify(readFields({ to: 0, cards: ['a'], type: 'give' }, checks))).toBe(
      '{"type":"give","cards":["a"],"to":0}',
    );
    expect(readFields({ type: 'give', cards: [], to: undefined }, checks)).toStrictEqual({ type: 'give', cards: [] });
  });

  it.each([
    'null',
    '"give"',
    '[]',
    '{ "type": "give" }',
    '{ "type": "take", "cards": [] }',
    '{ "type": "give", "cards": "a" }',
    '{ "type": "give", "cards": [1] }',
    `{ "type": "give", "cards": ["${'a'.repeat(65)}"] }`,
    '{ "type": "give", "cards": [], "to": null }',
    '{ "type": "give", "cards": [], "to": 0.5 }',
    '{ "type": "give", "cards": [], "to": 1e99 }',
    '{ "type": "give", "cards": [], "more": 1 }',
    '{ "type": "give", "cards": [], "constructor": 1 }',
    '{ "type": "give", "cards": [], "__proto__": {} }',
  ])('refuses %s', (json) => {
    expect(readFields(JSON.parse(json), checks)).toBeNull();
  });
});
