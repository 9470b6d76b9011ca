import type { HappyHourCommand, HappyHourState, Organ } from '@crumbtrail/happy-hour';
import { Button, type Controls, PromptBar, type SeatWording, useHotkey, useText } from '@crumbtrail/ui';
import type { ReactNode } from 'react';
import { namesOf } from './answers';
import type { BillPreview } from './bill-preview';
import { useCardWords } from './card-words';
import { promptMessages } from './messages/prompt';
import styles from './Question.module.css';
import { questionDetail, questionTitle } from './question-words';
import type { Ordering } from './use-order';

interface QuestionProps {
  readonly state: HappyHourState;
  readonly wording: SeatWording;
  readonly controls: Controls<HappyHourCommand>;
  readonly ordering: Ordering;
  readonly preview: BillPreview;
  readonly lost: readonly Organ[];
  readonly onOpenAnswers: () => void;
}

export function Question({
  state,
  wording,
  controls,
  ordering,
  preview,
  lost,
  onOpenAnswers,
}: QuestionProps): ReactNode {
  const t = useText(promptMessages);
  const situation = { state, wording, ordering, preview, lost, hint: controls.hint, t, words: useCardWords() };
  const { command, canSend, order } = ordering;
  const bill = wording.seat === null ? null : preview.billOf(wording.seat);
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
