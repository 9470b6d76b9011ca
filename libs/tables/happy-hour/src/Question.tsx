import type { HappyHourCommand, HappyHourState, Organ } from '@crumbtrail/happy-hour';
import { Button, type Cast, type Controls, PromptBar, useHotkey, useText } from '@crumbtrail/ui';
import type { ReactNode } from 'react';
import { namesOf } from './answers';
import { promptMessages } from './messages/prompt';
import type { Outlook } from './outlook';
import styles from './Question.module.css';
import { questionDetail, questionTitle } from './question-words';
import type { Ordering } from './use-order';
import { useWords } from './words';

interface QuestionProps {
  readonly state: HappyHourState;
  readonly cast: Cast;
  readonly controls: Controls<HappyHourCommand>;
  readonly ordering: Ordering;
  readonly outlook: Outlook;
  readonly lost: readonly Organ[];
  readonly onOpenAnswers: () => void;
}

export function Question({ state, cast, controls, ordering, outlook, lost, onOpenAnswers }: QuestionProps): ReactNode {
  const t = useText(promptMessages);
  const situation = { state, cast, ordering, outlook, lost, hint: controls.hint, t, words: useWords() };
  const { command, canSend, order } = ordering;
  const bill = cast.seat === null ? null : outlook.billOf(cast.seat);
  useHotkey(order.picks.length > 0 ? 'Escape' : undefined, ordering.clear);

  return (
    <PromptBar
      title={questionTitle(situation)}
      detail={questionDetail(situation)}
      countdown={controls.countdown}
      hint={controls.hint}
      isAsking={command !== null}
    >
      {command?.type === 'answer' && (
        <Button hotkey="a" onPress={onOpenAnswers}>
          {t('answers')}
        </Button>
      )}
      {command && (
        <Button
          tone={!canSend ? 'quiet' : bill && bill.lost.length > 0 ? 'red' : 'gold'}
          className={styles.confirm}
          hotkey="g"
          isLocked={controls.isLocked || !canSend}
          isPointed={ordering.pointed.isConfirm}
          data-confirm
          onPress={() => controls.act(command)}
        >
          {command.type === 'answer' ? (
            <AnswerLabel names={namesOf(state, command, ordering.targets.length > 0)} />
          ) : (
            t(`confirm.${command.type}`, { count: order.picks.length })
          )}
        </Button>
      )}
    </PromptBar>
  );
}

function AnswerLabel({ names }: { names: ReturnType<typeof namesOf> }): ReactNode {
  const t = useText(promptMessages);
  const first = t(`answer.${names[0] ?? 'bora'}`);
  return (
    <span>
      <span lang="pt-BR">{names.length > 1 ? t('answer.several', { first, more: names.length - 1 }) : first}</span>
      <small>{names.map((name) => t(`answer.${name}.short`)).join(' · ')}</small>
    </span>
  );
}
