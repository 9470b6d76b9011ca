import { scoring } from './scoring';

it('gives each veto chain one mark, at its first veto, and each fusion that stood another', () => {
  const events = [
    { type: 'CardPlayed', seat: 0 },
    { type: 'CardPlayed', seat: 1 },
    { type: 'VetoThrown', seat: 0 },
    { type: 'FusionDeclared', seat: 2 },
    { type: 'VetoThrown', seat: 0 },
    { type: 'VetoCountered', seat: 2 },
    { type: 'FusionCompleted', seat: 2 },
  ].map((event, index) => ({ ...event, seq: index + 1 }));
  expect(scoring.marks(events)).toMatchObject([
    { seq: 3, seat: 1, message: 'chain', values: { count: 1 }, isMajor: false },
    { seq: 5, seat: 2, message: 'chain', values: { count: 2 }, isMajor: true },
    { seq: 7, seat: 2, message: 'fusion' },
  ]);
});
