import { type CardId, handOf, known, range, type Seat, seatsFrom } from '@crumbtrail/engine';
import {
  FLAVOURS_TO_WIN,
  flavoursOf,
  POINTS_TO_WIN,
  pointsOf,
  type PopcornCommand,
  type PopcornEvent,
  type PopcornState,
  TURNS_EACH,
} from '@crumbtrail/popcorn';
import {
  latestNews,
  Note,
  ResultCard,
  type SheetSpec,
  TableFrame,
  type TableProps,
  useCast,
  useNewEvents,
  useText,
} from '@crumbtrail/ui';
import { type ReactNode, useEffect, useMemo, useState } from 'react';
import art from './art.json';
import { Board, Dock } from './Board';
import { CardsInPlay } from './card-words';
import { CardRow } from './CardRow';
import { latestChain } from './chain';
import { FusionMenu } from './FusionMenu';
import { Hand } from './Hand';
import { avatarOf } from './looks';
import { tableMessages } from './messages/table';
import { Question } from './Question';
import { SeatPanel } from './SeatPanel';
import { SeatSheet } from './SeatSheet';
import shared from './shared.module.css';
import { Stage } from './Stage';
import { useStory } from './story';
import { actOut } from './theatre';
import { useTouch } from './use-touch';

type Props = TableProps<PopcornState, PopcornCommand, PopcornEvent>;

/** How many rounds before the credits the top bar starts to warn of them. */
const ROUNDS_OF_WARNING = 5;
const ROOMY_SEATS = 4;

export function PopcornTable(props: Props): ReactNode {
  return (
    <CardsInPlay value={props.state.cards}>
      <Cinema {...props} />
    </CardsInPlay>
  );
}

function Cinema({ state, events, company, controls, ending, chrome, hindsight }: Props): ReactNode {
  const t = useText(tableMessages);
  const cast = useCast(company);
  const story = useStory(events, cast, controls.receipts);
  const wholeStory = useStory(hindsight?.events, cast);
  const chain = useMemo(() => latestChain(events), [events]);
  const touch = useTouch(state.promptNumber, controls);
  const [sheet, setSheet] = useState<string | null>(null);
  const { legal } = controls;
  const { draft, choices } = touch;
  const me = company.seat;

  useNewEvents(events, (news) => {
    if (hindsight?.hasJumped) return;
    actOut(news, me, state.cards);
    const peek = news.find((event) => event.type === 'HandPeeked');
    if (peek?.cards && !hindsight) setSheet(`seat ${peek.target}`);
  });

  // What must be tapped next has to be in sight, and under the keyboard's focus.
  const isKeeping = legal.some(({ type }) => type === 'keep');
  const isTaking = choices.takes.size > 0;
  const needsBoard = isKeeping || choices.targets.size > 0 || ending !== null;
  useEffect(() => {
    if (needsBoard || isTaking) setSheet(null);
  }, [needsBoard, isTaking]);
  useEffect(() => {
    if (draft) document.querySelector<HTMLElement>('[data-choice]')?.focus();
  }, [draft]);

  const pickFusion = (card: CardId): void => {
    touch.tapCard({ from: 'menu', card, index: [...state.cards.keys()].indexOf(card) });
    setSheet(null);
  };
  const panel = (seat: Seat): ReactNode => (
    <SeatPanel
      key={seat}
      {...{ state, seat, cast, touch }}
      isBot={company.isBot[seat] ?? false}
      showsHand={state.viewer === 'referee'}
      onOpen={() => setSheet(`seat ${seat}`)}
    />
  );

  const sheets: SheetSpec[] = [
    {
      id: 'fusions',
      title: t('fusions'),
      icon: art.fusion,
      content: (
        <>
          <Note>{t('fusions.help')}</Note>
          <FusionMenu state={state} legal={legal} pointed={touch.pointed.card?.card} onPick={pickFusion} />
        </>
      ),
    },
    {
      id: 'trash',
      title: t(isTaking ? 'trash.pick' : 'trash'),
      content: state.trash.length > 0 ? <CardRow cards={state.trash} touch={touch} /> : <Note>{t('trash.empty')}</Note>,
    },
    ...range(state.seats).map((seat) => ({
      id: `seat ${seat}`,
      title: cast.name(seat),
      content: <SeatSheet state={state} seat={seat} cast={cast} peeked={lastPeekAt(seat, events)} />,
    })),
  ];

  const last = TURNS_EACH * state.seats;
  const turn = Math.min(state.turnsDone + 1, last);
  const { outcome } = state;
  return (
    <TableFrame
      chrome={chrome}
      theme={shared.theme}
      progress={t(last - turn < ROUNDS_OF_WARNING * state.seats ? 'progress.late' : 'progress', { turn, last })}
      {...{ story, hindsight, wholeStory }}
      sheets={sheets}
      openSheet={isTaking ? 'trash' : sheet}
      onSheet={(id) => {
        if (isTaking) touch.cancel();
        setSheet(id);
      }}
      board={
        <>
          <Board
            state={state}
            rivals={(me === null ? range(state.seats) : seatsFrom(me, state.seats).slice(1)).map(panel)}
            stage={<Stage {...{ state, chain, cast }} keeping={isKeeping ? touch : null} caption={latestNews(story)} />}
            menu={<FusionMenu state={state} legal={legal} onPick={pickFusion} isCompact />}
            onOpenTrash={() => setSheet('trash')}
          />
          {ending && (
            <ResultCard
              ending={ending}
              company={company}
              how={
                outcome && t(`won.${outcome.by}`, { need: outcome.by === 'points' ? POINTS_TO_WIN : FLAVOURS_TO_WIN })
              }
              confetti={art.popcorn}
              avatar={avatarOf}
              points={(seat) => pointsOf(state, seat)}
              score={(seat) => t('score', { points: pointsOf(state, seat), flavours: flavoursOf(state, seat) })}
            />
          )}
        </>
      }
      prompt={
        <Question
          {...{ state, chain, cast, controls, touch }}
          isMenuOpen={sheet === 'fusions'}
          onPickFusion={pickFusion}
          onOpenMenu={() => setSheet('fusions')}
        />
      }
      dock={
        me === null ? null : (
          <Dock
            isRoomy={state.seats <= ROOMY_SEATS && !chrome.coach && !hindsight}
            seat={panel(me)}
            hand={<Hand seat={me} cards={known(handOf(state, me))} legal={legal} touch={touch} />}
          />
        )
      }
    />
  );
}

function lastPeekAt(seat: Seat, events: readonly PopcornEvent[]): readonly CardId[] | null {
  return (
    events.filter((event) => event.type === 'HandPeeked').findLast(({ target, cards }) => target === seat && cards)
      ?.cards ?? null
  );
}
