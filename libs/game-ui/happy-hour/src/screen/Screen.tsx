import { range } from '@crumbtrail/engine';
import { type HappyHourCommand, type HappyHourEvent, type HappyHourState, isLastRound } from '@crumbtrail/happy-hour';
import {
  anchor,
  Icon,
  ScreenLayout,
  type ScreenProps,
  SeatAvatar,
  useNewEvents,
  useSeatWording,
  useText,
} from '@crumbtrail/ui';
import type { ReactNode } from 'react';
import { animate } from '../animations';
import { art } from '../art';
import { previewFor } from '../bill-preview';
import { CardsInPlay, useCardWords } from '../card-words';
import { headlinesFor, lastGain } from '../headlines';
import { places } from '../looks';
import { MatchResult } from '../MatchResult';
import { Meal } from '../Meal';
import { patterMessages } from '../messages/patter';
import { promptMessages } from '../messages/prompt';
import { tableMessages } from '../messages/table';
import { patterOf } from '../patter';
import { questionDetail, questionTitle } from '../question-words';
import { useStory, useStoryContext } from '../story';
import { useHeadlines } from '../use-headlines';
import { useOrder } from '../use-order';
import styles from './Screen.module.css';
import { ScreenSeat } from './ScreenSeat';

type Props = ScreenProps<HappyHourState, HappyHourCommand, HappyHourEvent>;

export function Screen(props: Props): ReactNode {
  return (
    <CardsInPlay value={props.state.cards}>
      <Bar {...props} />
    </CardsInPlay>
  );
}

function Bar({ state, events, remarks, seatNames, controls, ending }: Props): ReactNode {
  const t = useText(tableMessages);
  const talk = useText(patterMessages);
  const wording = useSeatWording(seatNames);
  const context = useStoryContext(wording);
  const preview = previewFor(state, null, null);
  const ordering = useOrder(state, null, controls);
  const situation = { state, wording, ordering, preview, lost: [], words: useCardWords(), t: useText(promptMessages) };
  const [headline, announce] = useHeadlines(false);
  useNewEvents(events, (added) => {
    animate(added, null, state.cards);
    announce(headlinesFor(added, state.deck.length, context));
  });

  return (
    <ScreenLayout
      progress={t(isLastRound(state) ? 'progress.last' : 'progress', { meal: state.meal })}
      piles={
        <span {...anchor(places.deck)}>
          <Icon name={art.beer} /> {t('deck')} <b>{state.deck.length}</b>
        </span>
      }
      title={questionTitle(situation)}
      // Until something is served, the detail speaks to a player.
      detail={state.table.length > 0 && questionDetail(situation)}
      isTense={state.diners.some((seat) => preview.billOf(seat)?.lost.length)}
      countdown={controls.countdown}
      story={useStory(events, context)}
      stage={
        <div className={styles.bar}>
          <div className={styles.talk}>
            {headline ?? (
              <p className={styles.patter}>
                <SeatAvatar seat={state.inviter} seatNames={seatNames} />
                <bdi>{talk('quote', { words: patterOf(state, events, remarks, talk) })}</bdi>
              </p>
            )}
          </div>
          <Meal
            laid={state.table}
            planned={state.table}
            refused={[]}
            source={places.hand(state.diners[state.heard - 1] ?? state.inviter)}
            isOrdering={false}
          />
        </div>
      }
      seats={range(state.seats).map((seat) => (
        <ScreenSeat
          key={seat}
          {...{ state, seat, seatNames }}
          bill={preview.billOf(seat)}
          gain={lastGain(events, seat)}
        />
      ))}
      result={ending && <MatchResult {...{ state, seatNames, ending }} />}
    />
  );
}
