import assert from 'node:assert';
import type { Game, State } from 'boardgame.io';
import { INVALID_MOVE } from 'boardgame.io/core';
import { CreateGameReducer, InitializeGame, ProcessGameConfig } from 'boardgame.io/internal';
import { SEATS } from '../../peer';
import { type Cards, deal, HAND_SIZE, play } from './game';

export const rules: Game<Cards> = {
  name: 'cards',
  setup: deal,
  disableUndo: true,
  turn: { minMoves: 1, maxMoves: 1 },
  moves: {
    play: {
      client: false,
      move: ({ G, playerID }, card: number) => (play(G, Number(playerID), card) === null ? INVALID_MOVE : undefined),
    },
  },
  playerView: ({ G, playerID }) => ({
    hand: G.hands[Number(playerID)],
    counts: G.hands.map((hand) => hand.length),
    deck: G.deck.length,
    top: G.top,
  }),
};

export function moveOf(
  playerID: string,
  card: number | undefined,
): { type: 'MAKE_MOVE'; payload: { type: string; args: unknown[]; playerID: string; credentials: string } } {
  return { type: 'MAKE_MOVE', payload: { type: 'play', args: [card], playerID } } as ReturnType<typeof moveOf>;
}

/** With no network, store or player's view. */
export function reducerSteps(): (steps: number) => void {
  const game = ProcessGameConfig(rules);
  const reduce = CreateGameReducer({ game });
  let state = InitializeGame({ game, numPlayers: SEATS }) as State<Cards>;
  return (steps) => {
    const due = state._stateID + steps;
    for (let step = 0; step < steps; step++) {
      const seat = state.ctx.currentPlayer;
      state = reduce(state, moveOf(seat, state.G.hands[Number(seat)]?.[step % HAND_SIZE])) as State<Cards>;
    }
    assert.equal(state._stateID, due);
  };
}
