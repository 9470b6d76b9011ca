import { ascending, best, canonicalJson, itemAt, known, merged, seatsFrom, varieties, without } from './lists';

describe('lists', () => {
  it('sorts numbers by value and strings by code unit', () => {
    expect(ascending([10, 9, 1])).toEqual([1, 9, 10]);
    expect(ascending(['b', 'é', 'ab', 'a-z', 'Z'])).toEqual(['Z', 'a-z', 'ab', 'b', 'é']);
  });

  it('removes one copy for each item named, and refuses an item that is not there', () => {
    expect(without(['a', 'b', 'a', 'a'], 'a', 'a')).toEqual(['b', 'a']);
    expect(() => without(['a'], 'a', 'a')).toThrow(RangeError);
  });

  it('treats only null as hidden, and only undefined as missing', () => {
    expect(known([0, null, ''])).toEqual([0, '']);
    expect(itemAt([null], 0)).toBeNull();
    expect(() => itemAt([null], 1)).toThrow('No item 1 in a list of 1');
  });

  it('merges items into a sorted list, which it leaves as it was', () => {
    const sorted = Object.freeze(['b', 'd']);
    expect(merged(sorted, ['e', 'a', 'd', 'c'])).toEqual(['a', 'b', 'c', 'd', 'd', 'e']);
  });

  it('names each item of a sorted list once, and no hidden one', () => {
    expect(varieties([null, null, 'a', 'a', 'b'])).toEqual(['a', 'b']);
  });

  it('goes round the table from any seat', () => {
    expect(seatsFrom(2, 4)).toEqual([2, 3, 0, 1]);
  });

  it('gives a tie for the best to the first', () => {
    expect(best(['a', 'bb', 'cc'], (word) => word.length)).toBe('bb');
  });
});

describe('canonical JSON', () => {
  it('sorts keys at every depth, keeps the order of lists and drops undefined fields', () => {
    const value = { b: [2, { z: null, y: 'ż"' }], a: true, c: undefined, 10: 0, 9: 0 };
    expect(canonicalJson(value)).toBe('{"10":0,"9":0,"a":true,"b":[2,{"y":"ż\\"","z":null}]}');
  });
});
