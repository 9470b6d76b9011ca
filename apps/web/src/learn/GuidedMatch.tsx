import type { Card } from '@crumbtrail/engine';
import {
  Button,
  type GameTable,
  type Lessons,
  type MessageValues,
  PromptBar,
  type Text,
  useText,
} from '@crumbtrail/ui';
import { type ReactNode, useMemo } from 'react';
import { useSeatNames } from '../match/company';
import { MatchTable } from '../match/MatchTable';
import { againstBots, amongBots } from '../viewer/local-matches';
import { LEARNER } from './beats';
import { Coach } from './Coach';
import { Graduation } from './Graduation';
import { learnMessages } from './messages';
import { useGuide } from './use-guide';

/** A first match, on the game's own table. The server hears nothing of it. */
export function GuidedMatch({ table, lessons: { guide, text } }: { table: GameTable; lessons: Lessons }): ReactNode {
  const t = useText(learnMessages);
  const lesson = useText(text);
  const match = useMemo(() => againstBots(amongBots(table.game, guide.seats), LEARNER), [table, guide]);
  const { position, step, done, controls, slips, isOver, goOn } = useGuide(match, guide);
  const names = namesFor(match.cards, useSeatNames(match.players), t.locale);
  const say = isOver ? guide.farewell : step?.say;
  const steps = guide.steps.length;

  const reading = step && !step.command && (
    <PromptBar title={t('step', { step: done + 1, steps })} detail={t(done === 0 ? 'start' : 'noClock')} isAsking>
      <Button key={done} tone="gold" autoFocus isPointed onPress={goOn}>
        {t('next')}
      </Button>
    </PromptBar>
  );
  return (
    <MatchTable
      {...{ match, position, controls }}
      remarks={[]}
      caption={t('caption')}
      coach={
        <Coach icon={guide.coach} {...{ done, steps, slips }} isWatching={!say}>
          {say ? lesson.rich(say, names) : t('watch')}
        </Coach>
      }
      footer={isOver ? <Graduation table={table} /> : reading || undefined}
      isLocal
      isBusy
    />
  );
}

function namesFor(cards: readonly Card[], seats: readonly string[], locale: Text<string>['locale']): MessageValues {
  return Object.fromEntries([
    ...cards.map(({ id, names }) => [id.replaceAll('-', '_'), names[locale]] as const),
    ...seats.map((name, seat) => [`seat${seat}`, name] as const),
  ]);
}
