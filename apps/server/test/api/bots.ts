import { playToTheEnd } from '../support/autoplay';
import { expectNoGaps, startMatch } from '../support/matches';
import { guest } from '../support/visitor';

export function botTests(site) {
  it.each([[['easy']], [['normal']], [['easy', 'normal', 'hard', 'easy', 'normal']]])(
    'plays a whole match against %j, with no clock to do it for them',
    async (bots) => {
      const person = await guest(site.server);
      const { matchId } = await startMatch([person], { bots });
      const [{ socket }] = await playToTheEnd([person], matchId);
      const { summary, seq } = await person.view(matchId);
      expectNoGaps(socket.events);
      expect(socket.events.at(-1)).toMatchObject({ type: 'MatchWon', seq, winners: summary.winners });
      expect(summary.places).toHaveLength(bots.length + 1);
    },
  );
}
