import { isDeepStrictEqual } from 'node:util';
import { chooseCommand } from '@crumbtrail/bots';
import { games } from '@crumbtrail/catalog';
import { range } from '@crumbtrail/engine';
import { solveBriefly } from '../../bots/test/bot-match';
import { dealMatch, elapse, useFakeTime } from './bench';

jest.mock('@crumbtrail/bots', () => ({ chooseCommand: jest.fn(jest.requireActual('@crumbtrail/bots').chooseCommand) }));

useFakeTime();
afterEach(() => jest.restoreAllMocks());

const BOT = 2;
const CARDS_DEALT = 5;
const SWAPPED = 3;
const PAUSE_MS = 100;
const MOST_COMMITS = 20;

/** Trades some of each person's cards for those at the bottom of the deck. The bot's hand and draws stay the same. */
function twinOf(commit) {
  const deck = [...commit.events.find(({ type }) => type === 'DeckShuffled').cards];
  for (const index of range(BOT * SWAPPED)) {
    const [dealt, deep] = [CARDS_DEALT * (index % BOT) + Math.floor(index / BOT), deck.length - 1 - index];
    [deck[dealt], deck[deep]] = [deck[deep], deck[dealt]];
  }
  const events = commit.events.map((event) => {
    if (event.type === 'DeckShuffled') return { ...event, cards: deck };
    if (event.type !== 'HandDealt') return event;
    return { ...event, cards: deck.slice(CARDS_DEALT * event.seat, CARDS_DEALT * (event.seat + 1)).sort() };
  });
  return { ...commit, events };
}

/** Many choices stay the same even with a peek, so what the bot is handed must be the same in both twins too. */
async function moveBots([one, other]) {
  expect(other.choose.mock.calls).toEqual(one.choose.mock.calls);
  chooseCommand.mockClear();
  await elapse(PAUSE_MS);
  const [view, twinView] = chooseCommand.mock.calls.map(([, turn]) => turn.view);
  expect(twinView).toEqual(view);
}

/** Plays twins side by side until the bot can tell them apart, and gives its commands in each. */
async function playTwins(game, level, seed) {
  const twins = [];
  for (const rig of [undefined, twinOf]) {
    const header = {
      game: game.id,
      rulesVersion: game.rulesVersion,
      cards: game.houseCards,
      luck: { seed: String(seed).repeat(64), nonces: [null, null, null] },
    };
    const choose = jest.fn(async (input) => solveBriefly(input, seed));
    twins.push({
      choose,
      ...(await dealMatch({ botMs: PAUSE_MS }, [level], { ...header, botSearch: { choose }, rig })),
    });
  }
  const [log, twinLog] = twins.map(({ match }) => match.log);
  expect(twinLog.stateSeenBy(0)).not.toEqual(log.stateSeenBy(0));

  while (
    !log.isOver &&
    log.length < MOST_COMMITS &&
    isDeepStrictEqual(log.eventsAfter(0, BOT), twinLog.eventsAfter(0, BOT))
  ) {
    const [seat] = log.openPrompt.waiting;
    if (seat === BOT) {
      await moveBots(twins);
      continue;
    }
    const inBoth = (command) => twinLog.legal(seat).some((other) => isDeepStrictEqual(command, other));
    const command = log.legal(seat).find(inBoth);
    if (!command) break;
    for (const { send } of twins) await send(seat, command);
  }
  for (const { host } of twins) await host.stop();
  return twins.map(({ store }) =>
    store.commits.filter(({ cause }) => cause.by === 'bot').map(({ cause }) => cause.command),
  );
}

describe.each(games)('on twin deals of $id', (game) => {
  it.each(['easy', 'normal', 'hard'])('a bot chooses the same at level %s', async (level) => {
    jest.spyOn(Math, 'random').mockReturnValue(0.5);
    let compared = 0;
    for (const seed of range(3)) {
      const [commands, twinCommands] = await playTwins(game, level, seed);
      expect(twinCommands).toEqual(commands);
      compared += commands.length;
    }
    expect(compared).toBeGreaterThanOrEqual(6);
  });
});
