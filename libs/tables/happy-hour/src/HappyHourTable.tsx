import { range, type Seat, seatsFrom } from '@crumbtrail/engine';
import {
  boardOf,
  type HappyHourCommand,
  type HappyHourEvent,
  type HappyHourState,
  isLastRound,
} from '@crumbtrail/happy-hour';
import {
  latestNews,
  ResultCard,
  type SheetSpec,
  TableFrame,
  type TableProps,
  useCast,
  useNewEvents,
  useText,
} from '@crumbtrail/ui';
import { type ReactNode, useEffect, useState } from 'react';
import { AnswerList } from './AnswerList';
import art from './art.json';
import { Bar, Dock } from './Bar';
import { Colleague, ColleagueSheet } from './Colleague';
import { Hand } from './Hand';
import { avatarOf, places } from './looks';
import { Meal } from './Meal';
import { patterMessages } from './messages/patter';
import { promptMessages } from './messages/prompt';
import { tableMessages } from './messages/table';
import { headlinesFor, lastGain, lostInThisMeal } from './news';
import { outlookFor } from './outlook';
import { OwnBoard } from './OwnBoard';
import { patterOf } from './patter';
import { PatterSheet } from './PatterSheet';
import { Question } from './Question';
import shared from './shared.module.css';
import { EveningSheet, MealSheet, RemediesSheet } from './Sheets';
import { useStory, useTeller } from './story';
import { actOut } from './theatre';
import { useHeadlines } from './use-headlines';
import { useOrder } from './use-order';
import { CardsInPlay } from './words';

type Props = TableProps<HappyHourState, HappyHourCommand, HappyHourEvent>;

export function HappyHourTable(props: Props): ReactNode {
  return (
    <CardsInPlay value={props.state.cards}>
      <CornerBar {...props} />
    </CardsInPlay>
  );
}

function CornerBar({ state, events, remarks, company, controls, ending, chrome, hindsight }: Props): ReactNode {
  const t = useText(tableMessages);
  const talk = useText(patterMessages);
  const answersTitle = useText(promptMessages)('answers.title');
  const cast = useCast(company);
  const me = company.seat;
  const teller = useTeller(cast);
  const story = useStory(events, teller, remarks, controls.receipts);
  const wholeStory = useStory(hindsight?.events, teller);
  const ordering = useOrder(state, me, controls);
  const outlook = outlookFor(state, me, ordering.command);
  const [sheet, setSheet] = useState<string | null>(null);
  const [headline, announce] = useHeadlines(hindsight?.hasJumped ?? false);
  const close = (): void => setSheet(null);

  useNewEvents(events, (news) => {
    if (hindsight?.hasJumped) return;
    actOut(news, me, state.cards);
    announce(headlinesFor(news, state.deck.length, teller));
  });

  // What must be tapped or read next has to be in sight, and under the keyboard's focus.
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
    !hindsight &&
    (state.question === 'serve' || state.question === 'answer');
  const sheets: SheetSpec[] = [
    { id: 'remedies', title: t('remedies'), icon: art.pill, content: <RemediesSheet state={state} /> },
    { id: 'meal', title: t('meal'), content: <MealSheet state={state} /> },
    { id: 'evening', title: t('evening'), content: <EveningSheet state={state} cast={cast} /> },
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
      title: cast.name(seat),
      content: <ColleagueSheet state={state} seat={seat} bill={outlook.billOf(seat)} />,
    })),
  ];

  const colleague = (seat: Seat): ReactNode => {
    const isTarget = ordering.targets.includes(seat);
    return (
      <Colleague
        key={seat}
        {...{ state, seat, cast, isTarget }}
        bill={outlook.billOf(seat)}
        gain={lastGain(events, seat)}
        isPointed={ordering.pointed.friend === seat}
        isBot={company.isBot[seat] ?? false}
        showsHand={state.viewer === 'referee'}
        onTap={() => (isTarget ? ordering.bring(seat) : setSheet(`seat ${seat}`))}
      />
    );
  };
  const myBill = me === null ? null : outlook.billOf(me);
  const myChoice = ordering.command ?? (me === null ? null : state.choices[me]);
  const lastToOrder = outlook.meal.diners[outlook.meal.heard - 1] ?? state.inviter;
  const { outcome } = state;

  return (
    <TableFrame
      chrome={chrome}
      theme={shared.theme}
      progress={t(isLastRound(state) && !outcome ? 'progress.last' : 'progress', { meal: state.meal })}
      {...{ story, hindsight, wholeStory }}
      sheets={sheets}
      openSheet={sheet}
      onSheet={setSheet}
      board={
        <>
          <Bar
            {...{ state, cast, headline }}
            patter={patterOf(state, events, remarks, talk)}
            rivals={(me === null ? range(state.seats) : seatsFrom(me, state.seats).slice(1)).map(colleague)}
            meal={
              <Meal
                laid={state.table}
                planned={outlook.meal.table}
                refused={myBill?.refused ?? []}
                source={places.hand(lastToOrder)}
                isOrdering={myChoice?.type === 'serve' || myChoice?.type === 'answer'}
                onOpen={() => setSheet('meal')}
              />
            }
            answers={<AnswerList state={state} ordering={ordering} isCompact />}
            caption={latestNews(story)}
            isCoached={Boolean(chrome.coach)}
            onPatter={isInviting ? () => setSheet(`patter ${state.meal}`) : undefined}
            onOpenEvening={() => setSheet('evening')}
          />
          {ending && (
            <ResultCard
              ending={ending}
              company={company}
              how={outcome && t(`ended.${outcome.by}`)}
              confetti={art.beer}
              avatar={(seat) => (boardOf(state, seat).alive ? avatarOf(seat) : art.dead)}
              points={(seat) => boardOf(state, seat).points}
              score={(seat) =>
                t(boardOf(state, seat).alive ? 'points' : 'score.dead', { points: boardOf(state, seat).points })
              }
            />
          )}
        </>
      }
      prompt={
        <Question
          {...{ state, cast, controls, ordering, outlook }}
          lost={lostInThisMeal(events, me)}
          onOpenAnswers={() => setSheet(`answers ${state.promptNumber}`)}
        />
      }
      dock={
        me === null ? null : (
          <Dock
            board={
              <OwnBoard
                state={state}
                seat={me}
                bill={myBill}
                doses={myChoice?.type === 'settle' ? myChoice.remedies.length : 0}
                gain={lastGain(events, me)}
              />
            }
            hand={<Hand state={state} seat={me} ordering={ordering} />}
          />
        )
      }
    />
  );
}
