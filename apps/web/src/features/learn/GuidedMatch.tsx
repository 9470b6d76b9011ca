import type { Card } from '@crumbtrail/engine';
import { Button, type Lessons, type MessageValues, PromptBar, type Text, useText } from '@crumbtrail/ui';
import type { ReactNode } from 'react';
import type { MatchWithUi } from '../../shared/games/match-with-ui';
import { usePlayerNames } from '../../shared/games/seat-names';
import { MatchTable } from '../match/MatchTable';
import { Coach } from './Coach';
import { learnMessages } from './messages';
import { TutorialEnd } from './TutorialEnd';
import { useGuide } from './use-guide';

/** The tutorial: a scripted match that runs in the browser alone. */
export function GuidedMatch({ match, lessons: { guide, text } }: { match: MatchWithUi; lessons: Lessons }): ReactNode {
  const t = useText(learnMessages);
  const lesson = useText(text);

  const { position, step, done, controls, mistakes, isOver, goOn } = useGuide(match, guide);
  const names = namesFor(match.cards, usePlayerNames(match.players), t.locale);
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
        <Coach icon={guide.coach} {...{ done, steps, mistakes }} isWatching={!say}>
          {say ? lesson.rich(say, names) : t('watch')}
        </Coach>
      }
      footer={isOver ? <TutorialEnd game={match.ui} /> : reading || undefined}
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
