import { range } from '@crumbtrail/engine';
import type { PopcornCommand, PopcornEvent, PopcornState } from '@crumbtrail/popcorn';
import { anchor, Icon, ScreenLayout, type ScreenProps, useNewEvents, useSeatWording, useText } from '@crumbtrail/ui';
import { type ReactNode, useMemo } from 'react';
import { animate } from '../animations';
import { art } from '../art';
import { CardsInPlay, useCardWords } from '../card-words';
import { latestChain } from '../chain';
import { places } from '../looks';
import { MatchResult } from '../MatchResult';
import { promptMessages } from '../messages/prompt';
import { tableMessages } from '../messages/table';
import { progressWords } from '../progress-words';
import { questionWords } from '../question-words';
import { Stage } from '../Stage';
import { stakesOf } from '../stakes';
import { useStory } from '../story';
import { ScreenSeat } from './ScreenSeat';

type Props = ScreenProps<PopcornState, PopcornCommand, PopcornEvent>;

export function Screen(props: Props): ReactNode {
  return (
    <CardsInPlay value={props.state.cards}>
      <Cinema {...props} />
    </CardsInPlay>
  );
}

function Cinema({ state, events, seatNames, controls, ending }: Props): ReactNode {
  const t = useText(tableMessages);
  const prompt = useText(promptMessages);
  const words = useCardWords();
  const wording = useSeatWording(seatNames);
  const chain = useMemo(() => latestChain(events), [events]);
  const { title, detail } = questionWords({ state, legal: [], chain, wording, words, isAhead: false });
  useNewEvents(events, (news) => animate(news, null, state));

  return (
    <ScreenLayout
      progress={t(...progressWords(state))}
      piles={
        <>
          <span {...anchor(places.deck)}>
            <Icon name={art.sheep} /> {t('deck')} <b>{state.deck.length}</b>
          </span>
          <span {...anchor(places.trash)}>
            <Icon name={art.trash} /> {t('trash')} <b>{state.trash.length}</b>
          </span>
        </>
      }
      title={prompt(...title)}
      detail={detail && prompt.rich(...detail)}
      isTense={stakesOf(state) === 'high'}
      countdown={controls.countdown}
      story={useStory(events, wording)}
      stage={<Stage {...{ state, chain, wording }} keeping={null} />}
      seats={range(state.seats).map((seat) => (
        <ScreenSeat key={seat} {...{ state, seat, seatNames }} />
      ))}
      result={ending && <MatchResult {...{ state, seatNames, ending }} />}
    />
  );
}
