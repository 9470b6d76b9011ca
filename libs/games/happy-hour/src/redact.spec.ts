import { fold } from '@crumbtrail/engine';
import { laws, sampleMatches } from '@crumbtrail/testkit';
import { redraw, salad, serve, take } from '../test/commands';
import { copies, dealt, given } from '../test/given';
import { happyHour } from './index';
import { oracle } from './oracle';

const pile = { count: 2, cards: ['bacon', 'pizza'] };

/** Each event that holds a secret: its fields, the seats that may know it, and what replaces it for everyone else. */
const secrets = [
  { event: { type: 'DeckShuffled', ...pile }, privy: [], blanks: { cards: null } },
  { event: { type: 'InvitationsShuffled', order: [2, 0, 1], bottom: 1 }, privy: [], blanks: { order: null } },
  { event: { type: 'HandDealt', seat: 1, ...pile }, privy: [1], blanks: { cards: null } },
  { event: { type: 'CardsDrawn', seat: 1, ...pile }, privy: [1], blanks: { cards: null } },
  { event: { type: 'ChoiceMade', seat: 1, choice: take('vomitol') }, privy: [1], blanks: { choice: null } },
];
const secretTypes = secrets.map(({ event }) => event.type);

const publicTypes = `
  SaladDealt CardsDiscarded InvitationsWithdrawn InviterDrawn MealStarted MealServed AnswerAsked InvitationAnswered
  SaladPlayed WaterPlayed FriendBrought EveryoneJoined SaladsVoided BillPresented RemediesTaken BillPaid OrganLost
  SeatDied TableCleared RedrawAsked LastRoundCalled MatchEnded
`.match(/\w+/g);

const redacted = (events, viewer) => events.map((event) => happyHour.redact(event, viewer));

describe('redaction', () => {
  it.each(secrets)('H4: the secret of $event.type is for the referee and seats $privy', ({ event, privy, blanks }) => {
    expect(happyHour.redact(event, 'referee')).toEqual(event);
    for (const viewer of [0, 1, 2, 'spectator']) {
      expect(happyHour.redact(event, viewer)).toEqual(privy.includes(viewer) ? event : { ...event, ...blanks });
    }
  });

  it.each(publicTypes)('H4: %s is the same for everyone', (type) => {
    const event = { type, seat: 1, card: 'salad' };
    for (const viewer of [0, 1, 'spectator']) expect(happyHour.redact(event, viewer)).toBe(event);
  });

  it.each([1, 'spectator'])(
    'H4: viewer %s sees boards, table, discards and counts, but no pile or hand of another',
    (viewer) => {
      const match = dealt(3, { deck: [['picanha']], invites: [[1, 2, 0]] });
      match.send(0, serve('picanha'));
      match.send(1, salad);
      match.settle();
      match.expire();
      const blank = happyHour.initial({ seats: 3, cards: happyHour.houseCards }, viewer);
      const view = fold(happyHour, blank, redacted(match.events, viewer));
      const truth = match.summary;
      const hands = truth.hands.map((hand, seat) => (seat === viewer ? hand : copies(hand.length, null)));
      expect(happyHour.summary(view)).toEqual({ ...truth, hands });
      expect(view).toMatchObject({
        deck: copies(67, null),
        invitations: null,
        table: ['batata-frita'],
        discards: ['picanha', 'salad'],
      });
    },
  );

  it('H4: dealt and drawn cards are sorted, so their order says nothing about the deck', () => {
    const hand = ['water', 'pizza', 'bacon', 'pudim', 'farofa'];
    expect(dealt(3, { deck: [hand] }).events[1].cards).toEqual(hand.toSorted());
    const events = given({ hands: [['salad'], [], []], deck: hand, served: ['cerveja'] }).settle();
    expect(events).toContainEqual({ type: 'CardsDrawn', seat: 0, count: 5, cards: hand.toSorted() });
  });
});

describe('secret choices', () => {
  const frail = { liver: 9 };

  /** Seats 0 to 2 are asked to settle or to redraw. */
  function asked(question) {
    const hands = [['farofa', 'salad', 'water'], ['water'], []];
    const match = given({ hands, boards: [frail, frail, frail], served: ['cerveja', 'pizza'] });
    if (question === 'settle') match.allAgree();
    else match.settle();
    return match;
  }

  describe.each([
    ['H16', 'settle', take(), 30],
    ['H23', 'redraw', redraw(), 8],
  ])('%s: to %s', (_, question, nothing, options) => {
    const choices = asked(question).legal(0);

    it.each([1, 2, 'spectator'])(
      'H4: viewer %s cannot tell one choice from another before the last is in',
      (viewer) => {
        const seenAfter = (choice) => {
          const match = asked(question);
          return [
            [0, choice],
            [1, nothing],
          ].map((step) => {
            const before = match.view(viewer);
            const events = redacted(match.send(...step), viewer);
            const view = fold(happyHour, before, events);
            return { events, view, summary: match.summary, status: match.status, legal: match.legal(2) };
          });
        };
        expect(choices).toHaveLength(options);
        for (const choice of choices) expect(seenAfter(choice)).toEqual(seenAfter(nothing));
      },
    );

    it('H4: once the last is in, a spectator can tell every choice from every other', () => {
      const stories = choices.map((choice) => {
        const match = asked(question);
        match.send(0, choice);
        match.send(1, nothing);
        return JSON.stringify(redacted(match.send(2, nothing), 'spectator'));
      });
      expect(new Set(stories).size).toBe(options);
    });
  });
});

describe('over random matches', () => {
  const sample = sampleMatches(happyHour, 4, 24);

  it('every event is of a type listed here', () => {
    const types = new Set(sample.moments.flatMap((moment) => moment.events).map((event) => event.type));
    expect([...secretTypes, ...publicTypes]).toEqual(expect.arrayContaining([...types]));
  });

  // The oracle could excuse too much, or the matches miss a rare event, and twin deals would then pass in vain.
  it.each([...secretTypes.filter((type) => type !== 'ChoiceMade'), 'ChoiceMade settle', 'ChoiceMade redraw'])(
    'twin deals would notice if %s alone leaked',
    (leak) => {
      const [type, choice] = leak.split(' ');
      const leaks = (event) => event.type === type && event.choice?.type === choice;
      const game = {
        ...happyHour,
        redact: (event, viewer) => (leaks(event) ? event : happyHour.redact(event, viewer)),
      };
      const moments = sample.moments.filter(({ events }) => events.some(leaks)).map((moment) => ({ ...moment, game }));
      const twinDeals = laws.find(({ number }) => number === 5);
      expect(() => twinDeals.check({ ...sample, moments }, oracle)).toThrow(`can tell twins apart by ${type}`);
    },
  );
});
