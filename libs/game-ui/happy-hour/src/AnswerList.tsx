import type { HappyHourState } from '@crumbtrail/happy-hour';
import { classes, useText } from '@crumbtrail/ui';
import type { ReactNode } from 'react';
import styles from './AnswerList.module.css';
import { ANSWER_NAMES, answerGivenBy, type AnswerName, namesOf } from './answers';
import { useCardWords } from './card-words';
import { promptMessages } from './messages/prompt';
import type { Ordering } from './use-order';

interface AnswerListProps {
  readonly state: HappyHourState;
  readonly ordering: Ordering;
  /** Beside the table there is no room to say why an answer is not open. */
  readonly isCompact?: boolean;
  readonly onPicked?: () => void;
}

/** The six answers by the book's names. While the viewer is asked, tapping one picks up its card. */
export function AnswerList({ state, ordering, isCompact, onPicked }: AnswerListProps): ReactNode {
  const t = useText(promptMessages);
  const words = useCardWords();
  const { command, row, order } = ordering;
  const given = command?.type === 'answer' ? namesOf(state, command, ordering.targets.length > 0) : [];

  const wayTo = (name: AnswerName): { pick?: () => void; obstacle?: string } => {
    if (command?.type !== 'answer') return {};
    if (name === 'bora') return { pick: ordering.clear };
    const cards = row.flatMap((id, index) => (answerGivenBy(words.card(id)) === name ? [index] : []));
    const card = cards.find((index) => order.picks.includes(index)) ?? cards.find((index) => !ordering.whyNot(index));
    // Which dishes to add is for the player to say, by tapping them.
    if (card !== undefined) return { pick: () => name !== 'more' && ordering.tap(card) };
    const reason = cards[0] === undefined ? null : ordering.whyNot(cards[0]);
    return { obstacle: reason ? t(`why.${reason}`) : t('answers.none') };
  };

  return (
    <ul className={classes(styles.answers, isCompact && styles.compact)} aria-label={t('answers.title')}>
      {ANSWER_NAMES.map((name) => {
        const { pick, obstacle } = wayTo(name);
        return (
          <li key={name}>
            <button
              type="button"
              className={classes(pick && styles.open)}
              aria-pressed={given.includes(name)}
              aria-disabled={!pick}
              title={obstacle}
              onClick={() => {
                pick?.();
                if (pick) onPicked?.();
              }}
            >
              <b lang="pt-BR">{t(`answer.${name}`)}</b>
              <small>{t(`answer.${name}.means`)}</small>
              {obstacle && !isCompact && <small>{obstacle}</small>}
            </button>
          </li>
        );
      })}
    </ul>
  );
}
