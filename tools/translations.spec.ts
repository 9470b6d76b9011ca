import { spawnSync } from 'node:child_process';
import { cpSync, mkdirSync, writeFileSync } from 'node:fs';
import { join, sep } from 'node:path';
import { cleanUp, temporaryFolder } from '@crumbtrail/testkit/services';
import { faultsOfEnglish, faultsOfTranslation } from './translation-faults.mjs';

const CARDS = '{count, plural, one {# card} other {# cards}}';
const KIND = '{kind, select, veto {Veto} other {Card}}';

describe('a Polish message', () => {
  it.each([
    [CARDS, '{count, plural, one {# karta} few {# karty} many {# kart} other {# karty}}'],
    ['{count, plural, =0 {} other {(#)}}', '{count, plural, =0 {} other {(#)}}'],
    ['{place, selectordinal, one {#st} two {#nd} few {#rd} other {#th}}', '{place}.'],
    ['{whose} turn', '{me, select, yes {Twoja tura} other {Gra {who}}}'],
    ['{who} {me, select, yes {win} other {wins}}', 'Wygrana: {who}'],
  ])('may differ as its grammar needs: %s', (english, polish) => {
    expect(faultsOfTranslation(english, polish, 'pl')).toEqual([]);
  });

  it.each([
    [CARDS, '{count, plural, one {# karta} few {# karty} other {# kart}}', 'lacks the form "many" of {count}'],
    [CARDS, '{count, plural, one {a} two {b} few {c} many {d} other {e}}', 'has a form "two" that {count} never takes'],
    [CARDS, '{count, plural, other {# kart}}', 'lacks the form "one" of {count}'],
    [CARDS, '{count} kart', 'needs plural forms for {count}'],
    [KIND, '{kind, select, weto {Weto} other {Karta}}', 'lacks the form "veto" of {kind}'],
    [KIND, '{kind}', 'needs the choices of {kind}'],
    ['Hello, {name}', 'Cześć', 'leaves out {name}'],
    ['Hello, {name}', 'Cześć, {imie}', 'has {imie}, which it is not given'],
    ['{who} won', '{me, select, yes {Wygrywasz} other {Wygrywa}}', 'leaves out {who}'],
    ['{who} won', '{who} pokonuje {targets}', 'has {targets}, which it is not given'],
    ['{at, date, long}', '{at}', 'and the English disagree on whether {at} is a date'],
    ['<b>Go</b>', '<i>Graj</i>', 'has <i>, and only <b> is known'],
    ['{at, date, long}', '{at, date, full}', expect.stringContaining('has {at, date, full}, whose style is not in')],
    ['Hello, {name}', "Cześć, '{'{name}", expect.stringContaining('straight apostrophe')],
    [CARDS, '{count, plural, offset:1 other {#}}', expect.stringContaining('has an offset')],
    ['Hello, {name}', 'Cześć, {name', expect.stringContaining('is no ICU message')],
  ])('for %s may not be %s', (english, polish, fault) => {
    expect(faultsOfTranslation(english, polish, 'pl')).toContainEqual(fault);
  });
});

it('checks the English too', () => {
  expect(faultsOfEnglish(CARDS)).toEqual([]);
  expect(faultsOfEnglish('{count, plural, one {a} few {b} other {c}}')).toHaveLength(1);
});

describe('the build of the pages', () => {
  afterAll(cleanUp);

  it('stops at missing, wrong and leftover messages, and names each with its file', () => {
    const root = temporaryFolder();
    const folder = join(root, 'apps/web/src');
    mkdirSync(folder, { recursive: true });
    cpSync('libs/ui/src/i18n/languages.json', join(root, 'libs/ui/src/i18n/languages.json'));
    const source = `export const words = catalogue('shop', { en: { title: 'Shop', cards: '${CARDS}' } });`;
    writeFileSync(join(folder, 'messages.ts'), `import { catalogue } from '@crumbtrail/ui';\n${source}`);
    writeFileSync(join(folder, 'messages.pt.json'), JSON.stringify({ cards: CARDS, old: 'Velho' }));
    writeFileSync(join(folder, 'messages.pl.json'), JSON.stringify({ cards: CARDS, title: 'Sklep' }));

    const { status, stderr } = spawnSync(process.execPath, [join(__dirname, 'build-web.mjs')], { cwd: root });
    expect(status).toBe(1);
    expect(String(stderr).replaceAll(sep, '/').trim().split('\n').slice(1)).toEqual([
      'apps/web/src/messages.pt.json: "title" is missing: Shop',
      'apps/web/src/messages.pt.json: "old" is not in the English',
      'apps/web/src/messages.pl.json: "cards" lacks the form "many" of {count}',
      'apps/web/src/messages.pl.json: "cards" lacks the form "few" of {count}',
    ]);
  });
});
