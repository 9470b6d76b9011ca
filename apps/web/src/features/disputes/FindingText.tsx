import { type Finding, fullAttendance } from '@crumbtrail/protocol';
import { type MessageValues, useSeatWording, useText } from '@crumbtrail/ui';
import { Fragment, type ReactNode } from 'react';
import type { MatchWithUi } from '../../shared/games/match-with-ui';
import { useSeatNames } from '../../shared/games/seat-names';
import { findingMessages } from './finding-messages';
import { type DisputeText, useDisputeWording } from './use-dispute-wording';

type Sentence = readonly [key: keyof (typeof findingMessages)['en'], values?: MessageValues];

const MATCH_RULES = ['sealed', 'paused', 'left'] as const;
/** A shorter time offline is a page load or a tab switch, and is not worth reporting. */
const NOTABLE_OFFLINE_MS = 100;

export function FindingText({ finding, match }: { finding: Finding; match: MatchWithUi }): ReactNode {
  return useFindingText(match)(finding);
}

/** Puts a finding in plain sentences. The match's own seat is "you", and `names` replace the players' own. */
export function useFindingText(match: MatchWithUi, names?: readonly string[]): (finding: Finding) => ReactNode {
  const t = useText(findingMessages);
  const wording = useSeatWording(useSeatNames(match, fullAttendance(match.players.length), names));
  const words = useDisputeWording(match);
  return (finding) => {
    const rival = 'rival' in finding ? finding.rival : null;
    const values = {
      ...wording.about(finding.seat, rival?.seat),
      thing: 'command' in finding ? words.command(finding.command).name : '',
      rivalThing: rival ? words.command(rival.command).name : '',
    };
    return sentencesFor(finding, words).map(([key, own]) => (
      <Fragment key={key}>{t.rich(key, { ...values, ...own })} </Fragment>
    ));
  };
}

function sentencesFor(finding: Finding, words: DisputeText): Sentence[] {
  switch (finding.kind) {
    case 'lost-race':
    case 'too-late':
    case 'out-of-order': {
      const { kind, marginMs, secondChance, changedOutcome } = finding;
      const main: Sentence = marginMs === null ? [`${kind}.unmeasured`] : [kind, { ms: marginMs }];
      const chance: Sentence[] = secondChance ? [[`chance.${secondChance}`]] : [];
      const outcome: Sentence[] =
        changedOutcome === null ? [] : [[changedOutcome ? 'outcome.changed' : 'outcome.same']];
      return [main, ...chance, ...outcome];
    }
    case 'illegal': {
      const { rule, reason } = finding;
      const why = words.refusal(reason);
      return [
        why ? ['illegal', { rule, why }] : [`illegal.${MATCH_RULES.find((own) => own === rule) ?? 'other'}`, { rule }],
      ];
    }
    case 'misaddressed':
    case 'accepted':
      return [[finding.kind]];
    case 'no-attempt': {
      const { couldAct, passed, offlineMs } = finding;
      const main: Sentence = [!couldAct ? 'no-attempt.unable' : passed ? 'no-attempt.passed' : 'no-attempt'];
      return offlineMs < NOTABLE_OFFLINE_MS ? [main] : [main, ['offline', { seconds: offlineMs / 1000 }]];
    }
    case 'slow-commit':
      return [
        ['slow-commit', { ms: finding.delayMs }],
        ...(finding.wasDecisive ? [['slow-commit.decisive'] as const] : []),
      ];
    case 'restart':
    case 'outage':
      return finding.wasRenewed ? [[finding.kind], ['renewed']] : [[finding.kind]];
  }
}
