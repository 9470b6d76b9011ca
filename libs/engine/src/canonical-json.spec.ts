import { canonicalJson } from './lists';

// Records are signed in this form, so it must be RFC 8785's to the byte.

it('sorts keys by UTF-16 code unit, which puts an emoji before a later letter of the first plane', () => {
  const keys = ['', '\r', '1', '10', '2', 'A', 'a', '\u0080', 'ö', '€', '😀', '\ufb33'];
  const value = Object.fromEntries(keys.toReversed().map((key) => [key, 0]));
  expect(canonicalJson([{ value }])).toBe(`[{"value":{${keys.map((key) => `${JSON.stringify(key)}:0`).join()}}}]`);
});

it.each([
  ['-0', '0'],
  ['4.50', '4.5'],
  ['2e-3', '0.002'],
  ['1E30', '1e+30'],
  ['1e20', '100000000000000000000'],
  ['1e21', '1e+21'],
  ['1e-6', '0.000001'],
  ['0.0000001', '1e-7'],
  ['333333333.33333329', '333333333.3333333'],
  ['9007199254740993', '9007199254740992'],
  ['4.9e-324', '5e-324'],
  [String.raw`"\u20ac\u0041\/\u007f\u2028\ud83d\ude00"`, '"€A/\u007f\u2028😀"'],
  [String.raw`"\u000F\u000a\u0008\u0009\u000c\u000d\u0000\u0022\u005c"`, String.raw`"\u000f\n\b\t\f\r\u0000\"\\"`],
  [String.raw`["e\u0301", "\u00e9"]`, '["e\u0301","\u00e9"]'],
  ['{ "toJSON": [ ], "__proto__": { }, "b": [ null, true ] }', '{"__proto__":{},"b":[null,true],"toJSON":[]}'],
])('writes %s as %s', (json, canonical) => {
  expect(canonicalJson(JSON.parse(json))).toBe(canonical);
});
