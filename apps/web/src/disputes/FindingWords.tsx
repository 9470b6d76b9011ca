import type { LoadedMatch } from '@crumbtrail/client';
import { type Finding, fullAttendance } from '@crumbtrail/protocol';
import { type MessageValues, useCast, useText } from '@crumbtrail/ui';
import { Fragment, type ReactNode } from 'react';
import { useCompany } from '../match/company';
import { findingMessages } from './finding-messages';
import { type HearingWords, useHearing } from './use-hearing';

type Sentence = readonly [key: keyof (typeof findingMessages)['en'], values?: MessageValues];

const MATCH_RULES = ['sealed', 'paused', 'left'] as const;
/** Less than this is a page loading or a tab changing, and explains nothing. */
const NOTABLE_OFFLINE_MS = 100;

/** One finding in plain sentences. The match's own seat is "you". */
export function FindingWords({ finding, match }: { finding: Finding; match: LoadedMatch }): ReactNode {
  const t = useText(findingMessages);
  const cast = useCast(useCompany(match, fullAttendance(match.players.length)));
  const words = useHearing(match);
  const rival = 'rival' in finding ? finding.rival : null;
  const values = {
    ...cast.about(finding.seat, rival?.seat),
    thing: 'command' in finding ? words.command(finding.command).name : '',
    rivalThing: rival ? words.command(rival.command).name : '',
  };
  return sentencesFor(finding, words).map(([key, own]) => (
    <Fragment key={key}>{t.rich(key, { ...values, ...own })} </Fragment>
  ));
}

function sentencesFor(finding: Finding, words: HearingWords): Sentence[] {
  switch (finding.kind) {
    case 'lost-race':
    case 'too-late':
    case 'out-of-order': {
      const { kind, marginMs, secondChance } = finding;
      const main: Sentence = marginMs === null ? [`${kind}.unmeasured`] : [kind, { ms: marginMs }];
      return secondChance ? [main, [`chance.${secondChance}`]] : [main];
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
