import { games } from '@crumbtrail/catalog';
import { oracleOf } from '@crumbtrail/catalog/oracles';
import { range, seededChance } from '@crumbtrail/engine';
import { LocalMatch } from './local-match';
import { Timeline } from './timeline';

const SEATS = 4;

describe.each(games)('$id', (rules) => {
  const match = { rules, cards: rules.houseCards, players: range(SEATS).map(() => ({ bot: 'normal' })), seat: null };
  const played = new LocalMatch(match, [], seededChance(7));
  /** Each seat's view after every command. */
  const live = new Map();
  const remember = () =>
    live.set(
      played.log.length,
      range(SEATS).map((seat) => played.viewOf(seat)),
    );
  for (remember(); played.waiting.length > 0; remember()) played.playBot(played.waiting[0]);
  const truth = new Timeline(match, played.log, 'referee');
  const seqsOf = ({ stops }) => stops.map(({ seq }) => seq);

  describe('a timeline', () => {
    it.each(range(SEATS))('stops only between commands, on what seat %i saw then', (seat) => {
      const timeline = new Timeline(match, played.log, seat);
      expect(seqsOf(timeline)).toEqual(seqsOf(truth));
      timeline.stops.forEach(({ seq, state }, step) => {
        expect(state).toEqual(oracleOf(rules).viewOf(truth.stops[step].state, seat));
        expect(state).toEqual(live.get(seq)[seat].state);
      });
      const { seq, events } = timeline.positionAt(9);
      expect(events).toEqual(live.get(seq)[seat].events);
    });

    it('finds the first step at which an event has happened', () => {
      const { seq } = truth.stops[5];
      expect([0, seq, seq + 1, 1e9].map((wanted) => truth.stepOf(wanted))).toEqual([0, 5, 6, truth.last]);
    });

    it('leaves out a move that the log breaks off in, and ends where a match is abandoned', () => {
      expect(new Timeline(match, played.log.slice(0, -1), 'referee').last).toBe(truth.last - 1);
      const { seq } = truth.stops[3];
      const abandoned = [...played.log.slice(0, seq), { type: 'MatchAbandoned', seq: seq + 1, at: 0 }];
      expect(new Timeline(match, abandoned, 0).positionAt(4).attendance.cutShort).toEqual({ winner: null });
    });
  });

  describe('a local match', () => {
    const { seq } = truth.stops[6];
    const goOn = (seed, game = rules) =>
      new LocalMatch({ ...match, rules: game }, played.log.slice(0, seq), seededChance(seed));

    it('goes on from the same hands to its own end, with other cards to draw', () => {
      expect(range(SEATS).map((seat) => goOn(1).viewOf(seat))).toEqual(live.get(seq));
      // The bots' own luck is held still, so only the shuffle can part the two.
      const steady = { ...rules, advise: (view, seat) => rules.advise(view, seat, seededChance(0)) };
      const [one, other] = [goOn(1, steady), goOn(2, steady)];
      for (const local of [one, other]) local.playOut();
      expect(one.log.slice(seq, seq + 40)).not.toEqual(other.log.slice(seq, seq + 40));
      expect(one.log.map((event) => event.seq)).toEqual(range(one.log.length).map((index) => index + 1));
      expect(rules.status(one.viewOf(0).state).kind).toBe('result');
    });

    it('hands each bot its own view and no more', () => {
      const advise = jest.fn(rules.advise);
      goOn(1, { ...rules, advise }).playOut();
      expect(advise).toHaveBeenCalled();
      for (const [view, seat] of advise.mock.calls) expect(view).toEqual(oracleOf(rules).viewOf(view, seat));
    });

    it('refuses a command out of turn, and changes nothing', () => {
      const local = new LocalMatch(match, [], seededChance(1));
      const [asked] = local.waiting;
      const { length } = local.log;
      const [command] = rules.legal(local.viewOf(asked).state, asked);
      expect(local.play((asked + 1) % SEATS, command)).toHaveProperty('rule');
      expect(local.log).toHaveLength(length);
    });
  });
});
