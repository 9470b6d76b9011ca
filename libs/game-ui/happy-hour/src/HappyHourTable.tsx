import { range, type Seat, seatsFrom } from '@crumbtrail/engine';
import { type HappyHourCommand, type HappyHourEvent, type HappyHourState, isLastRound } from '@crumbtrail/happy-hour';
import {
  HiddenByResult,
  latestLine,
  type SheetSpec,
  TableFrame,
  type TableProps,
  useNewEvents,
  useSeatWording,
  useText,
  withFinale,
} from '@crumbtrail/ui';
import { type ReactNode, useEffect, useState } from 'react';
import { animate } from './animations';
import { AnswerList } from './AnswerList';
import { art } from './art';
import { Bar, Dock } from './Bar';
import { previewFor } from './bill-preview';
import { CardsInPlay } from './card-words';
import { Colleague, ColleagueSheet } from './Colleague';
import { Hand } from './Hand';
import { headlinesFor, lastGain, lostInThisMeal } from './headlines';
import { summary } from './info/summary';
import { places } from './looks';
import { MatchResult } from './MatchResult';
import { Meal } from './Meal';
import { patterMessages } from './messages/patter';
import { promptMessages } from './messages/prompt';
import { tableMessages } from './messages/table';
import { OwnBoard } from './OwnBoard';
import { patterOf } from './patter';
import { PatterSheet } from './PatterSheet';
import { Question } from './Question';
import { EveningSheet, MealSheet, RemediesSheet } from './Sheets';
import { useStory, useStoryContext } from './story';
import { useHeadlines } from './use-headlines';
import { useOrder } from './use-order';

type Props = TableProps<HappyHourState, HappyHourCommand, HappyHourEvent>;

export function HappyHourTable(props: Props): ReactNode {
  return (
    <CardsInPlay value={props.state.cards}>
      <Screen {...props} />
    </CardsInPlay>
  );
}

function Screen({ state, events, remarks, seatNames, controls, ending, chrome, playback }: Props): ReactNode {
  const t = useText(tableMessages);
  const talk = useText(patterMessages);
  const answersTitle = useText(promptMessages)('answers.title');
  const wording = useSeatWording(seatNames);
  const me = seatNames.seat;
  const context = useStoryContext(wording);
  const story = withFinale(useStory(events, context, remarks, controls.receipts), chrome);
  const wholeStory = withFinale(useStory(playback?.events, context), chrome);
  const ordering = useOrder(state, me, controls);
  const preview = previewFor(state, me, ordering.command);
  const [sheet, setSheet] = useState<string | null>(null);
  const [headline, announce] = useHeadlines(playback?.hasJumped ?? false);
  const close = (): void => setSheet(null);

  useNewEvents(events, (added) => {
    if (playback?.hasJumped) return;
    animate(added, me, state.cards);
    announce(headlinesFor(added, state.deck.length, context));
  });

  // Close any sheet and focus the first choice when the board needs a tap or shows the result.
  const needsBoard = ordering.targets.length > 0 || ending !== null;
  useEffect(() => {
    if (!needsBoard) return;
    setSheet(null);
    document.querySelector<HTMLElement>('[data-choice]')?.focus();
  }, [needsBoard]);

  const isInviting =
    me === state.inviter &&
    !chrome.footer &&
    !chrome.coach &&
    !playback &&
    (state.question === 'serve' || state.question === 'answer');
  const sheets: SheetSpec[] = [
    { id: 'remedies', title: t('remedies'), icon: art.pill, content: <RemediesSheet state={state} /> },
    { id: 'meal', title: t('meal'), content: <MealSheet state={state} /> },
    { id: 'evening', title: t('evening'), content: <EveningSheet state={state} wording={wording} /> },
    {
      id: `answers ${state.promptNumber}`,
      title: answersTitle,
      content: <AnswerList state={state} ordering={ordering} onPicked={close} />,
    },
    {
      id: `patter ${state.meal}`,
      title: talk('title'),
      content: <PatterSheet say={(remark) => controls.say(remark)} onSaid={close} />,
    },
    ...range(state.seats).map((seat) => ({
      id: `seat ${seat}`,
      title: wording.name(seat),
      content: <ColleagueSheet {...{ state, seat, seatNames }} bill={preview.billOf(seat)} />,
    })),
  ];

  const colleague = (seat: Seat): ReactNode => {
    const isTarget = ordering.targets.includes(seat);
    return (
      <Colleague
        key={seat}
        {...{ state, seat, seatNames, wording, isTarget }}
        bill={preview.billOf(seat)}
        gain={lastGain(events, seat)}
        isPointed={ordering.pointed.friend === seat}
        showsHand={state.viewer === 'referee'}
        onTap={() => (isTarget ? ordering.bring(seat) : setSheet(`seat ${seat}`))}
      />
    );
  };
  const myBill = me === null ? null : preview.billOf(me);
  const myChoice = ordering.command ?? (me === null ? null : state.choices[me]);
  const lastToOrder = preview.meal.diners[preview.meal.heard - 1] ?? state.inviter;
  const { outcome } = state;

  return (
    <TableFrame
      chrome={chrome}
      theme={summary.theme}
      progress={t(isLastRound(state) && !outcome ? 'progress.last' : 'progress', { meal: state.meal })}
      {...{ story, playback, wholeStory }}
      sheets={sheets}
      openSheet={sheet}
      onSheet={setSheet}
      board={
        <>
          <Bar
            {...{ state, seatNames, wording, headline }}
            patter={patterOf(state, events, remarks, talk)}
            rivals={(me === null ? range(state.seats) : seatsFrom(me, state.seats).slice(1)).map(colleague)}
            meal={
              <Meal
                laid={state.table}
                planned={preview.meal.table}
                refused={myBill?.refused ?? []}
                source={places.hand(lastToOrder)}
                isOrdering={myChoice?.type === 'serve' || myChoice?.type === 'answer'}
                onOpen={() => setSheet('meal')}
              />
            }
            answers={<AnswerList state={state} ordering={ordering} isCompact />}
            caption={latestLine(story)}
            isCoached={Boolean(chrome.coach)}
            onPatter={isInviting ? () => setSheet(`patter ${state.meal}`) : undefined}
            onOpenEvening={() => setSheet('evening')}
          />
          {ending && <MatchResult {...{ state, seatNames, ending }} />}
        </>
      }
      prompt={
        <Question
          {...{ state, wording, controls, ordering, preview }}
          lost={lostInThisMeal(events, me)}
          onOpenAnswers={() => setSheet(`answers ${state.promptNumber}`)}
        />
      }
      dock={
        me === null ? null : (
          <HiddenByResult>
            <Dock
              board={
                <OwnBoard
                  state={state}
                  seat={me}
                  seatNames={seatNames}
                  bill={myBill}
                  doses={myChoice?.type === 'settle' ? myChoice.remedies.length : 0}
                  gain={lastGain(events, me)}
                />
              }
              hand={<Hand state={state} seat={me} ordering={ordering} />}
            />
          </HiddenByResult>
        )
      }
    />
  );
}
