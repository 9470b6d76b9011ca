import { createElement } from 'react';
import { renderToStaticMarkup } from 'react-dom/server';
import { SessionContext } from '../../shared/session/session';
import { asStaff, WithNames } from './PersonLink';

const ada = { id: 'ada', name: 'Ada', account: true };
const bea = { id: 'bea', name: 'Bea', account: false };

/** The sentence as Cyd sees it, with each link in brackets. */
function seenBy(role, people, sentence) {
  const value = { user: { id: 'cyd' }, presence: { role } };
  const page = createElement(SessionContext, { value }, createElement(WithNames, { people }, sentence));
  return renderToStaticMarkup(page).replace(/<a .*?>(.*?)<\/a>/g, '[$1]');
}

describe('a name in a sentence', () => {
  it('is a link, inside and outside its marks', () => {
    const sentence = (one, other) => [`${one} lost `, createElement('b', { key: 1 }, `to ${other}`), '.'];
    expect(seenBy('moderator', [ada, bea], sentence)).toBe('[Ada] lost <b>to [~Bea]</b>.');
  });

  it.each([
    ['the viewer', 'admin', { id: 'cyd', name: 'Cyd', account: true }, 'by Cyd'],
    ['a bot', 'admin', { id: '', name: '', account: true, label: 'Bot Pip' }, 'by Bot Pip'],
    ['staff, seen by a moderator', 'moderator', asStaff(ada), 'by Ada'],
    ['staff, seen by an admin', 'admin', asStaff(ada), 'by [Ada]'],
  ])('is a link only if its page can open: %s', (_, role, person, shown) => {
    expect(seenBy(role, [person], (name) => `by ${name}`)).toBe(shown);
  });
});
