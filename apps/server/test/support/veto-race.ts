/** Checks the answers to rivals who each threw a veto into one window. Returns who won and who lost. */
export async function expectOneVetoLanded({ match, mover, rivals, seq }, answers) {
  expect(answers.map(({ code }) => code ?? 'accepted').sort()).toEqual(['accepted', 'stale']);
  const [winner, loser] = rivals
    .map((rival, index) => ({ ...rival, answer: answers[index] }))
    .sort((a) => (a.answer.code ? 1 : -1));

  expect(loser.answer.beatenBy).toBe(winner.seat);
  expect(await mover.events(match, seq)).toMatchObject([
    { type: 'VetoThrown', seat: winner.seat, card: winner.veto.card },
    { type: 'WindowOpened', seq: winner.answer.seq },
  ]);
  expect((await loser.person.view(match)).summary.hands[loser.seat]).toEqual(loser.hand);
  expect((await winner.person.view(match)).summary.hands[winner.seat]).toHaveLength(winner.hand.length - 1);
  return { winner, loser };
}
