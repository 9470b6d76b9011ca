import { type CardId, handOf, known, range, type Seat, seatsFrom } from '@crumbtrail/engine';
import type { PopcornCommand, PopcornEvent, PopcornState } from '@crumbtrail/popcorn';
import {
  buzz,
  HiddenByResult,
  latestLine,
  Note,
  type SheetSpec,
  TableFrame,
  type TableProps,
  useNewEvents,
  useSeatWording,
  useText,
  withFinale,
} from '@crumbtrail/ui';
import { type ReactNode, useEffect, useMemo, useState } from 'react';
import { animate, isVetoOf } from './animations';
import { art } from './art';
import { Board, Dock } from './Board';
import { CardsInPlay } from './card-words';
import { CardRow } from './CardRow';
import { latestChain } from './chain';
import { FusionMenu } from './FusionMenu';
import { Hand } from './Hand';
import { summary } from './info/summary';
import { MatchResult } from './MatchResult';
import { tableMessages } from './messages/table';
import { progressWords } from './progress-words';
import { Question } from './Question';
import { SeatPanel } from './SeatPanel';
import { SeatSheet } from './SeatSheet';
import { Stage } from './Stage';
import { useStory } from './story';
import { useSelection } from './use-selection';

type Props = TableProps<PopcornState, PopcornCommand, PopcornEvent>;

const ROOMY_SEATS = 4;

export function PopcornTable(props: Props): ReactNode {
  return (
    <CardsInPlay value={props.state.cards}>
      <Screen {...props} />
    </CardsInPlay>
  );
}

function Screen({ state, events, seatNames, controls, ending, chrome, playback }: Props): ReactNode {
  const t = useText(tableMessages);
  const wording = useSeatWording(seatNames);
  const story = withFinale(useStory(events, wording, controls.receipts), chrome);
  const wholeStory = withFinale(useStory(playback?.events, wording), chrome);
  const chain = useMemo(() => latestChain(events), [events]);
  const selection = useSelection(state, seatNames.seat, controls);
  const [sheet, setSheet] = useState<string | null>(null);
  const { legal } = controls;
  const { draft, choices } = selection;
  const me = seatNames.seat;

  useNewEvents(events, (news) => {
    if (playback?.hasJumped) return;
    animate(news, me, state);
    if (!playback && isVetoOf(me, news, state)) buzz('blow');
    const peek = news.find((event) => event.type === 'HandPeeked');
    if (peek?.cards && !playback) setSheet(`seat ${peek.target}`);
  });

  // Close any sheet and focus the first choice when the board needs a tap.
  const isKeeping = legal.some(({ type }) => type === 'keep');
  const isTaking = choices.takes.size > 0;
  const needsBoard = isKeeping || choices.targets.size > 0 || ending !== null;
  useEffect(() => {
    if (needsBoard || isTaking) setSheet(null);
  }, [needsBoard, isTaking]);
  useEffect(() => {
    if (draft?.card) document.querySelector<HTMLElement>('[data-choice]')?.focus();
  }, [draft?.card, draft?.slots]);

  const pickFusion = (card: CardId): void => {
    selection.tapCard({ from: 'menu', card, index: [...state.cards.keys()].indexOf(card) });
    setSheet(null);
  };
  const panel = (seat: Seat): ReactNode => (
    <SeatPanel
      key={seat}
      {...{ state, seat, seatNames, wording, selection }}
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
          <FusionMenu state={state} legal={legal} pointed={selection.pointed.card?.card} onPick={pickFusion} />
        </>
      ),
    },
    {
      id: 'trash',
      title: t(isTaking ? 'trash.pick' : 'trash'),
      content:
        state.trash.length > 0 ? (
          <CardRow cards={state.trash} selection={selection} />
        ) : (
          <Note>{t('trash.empty')}</Note>
        ),
    },
    ...range(state.seats).map((seat) => ({
      id: `seat ${seat}`,
      title: wording.name(seat),
      content: <SeatSheet {...{ state, seat, seatNames, wording }} peeked={lastPeekAt(seat, events)} />,
    })),
  ];

  return (
    <TableFrame
      chrome={chrome}
      theme={summary.theme}
      progress={t(...progressWords(state))}
      {...{ story, playback, wholeStory }}
      sheets={sheets}
      openSheet={isTaking ? 'trash' : sheet}
      onSheet={(id) => {
        if (isTaking) selection.cancel();
        setSheet(id);
      }}
      board={
        <>
          <Board
            state={state}
            rivals={(me === null ? range(state.seats) : seatsFrom(me, state.seats).slice(1)).map(panel)}
            stage={
              <Stage
                {...{ state, chain, wording }}
                keeping={isKeeping ? selection : null}
                caption={latestLine(story) ?? ''}
              />
            }
            menu={<FusionMenu state={state} legal={legal} onPick={pickFusion} isCompact />}
            onOpenTrash={() => setSheet('trash')}
          />
          {ending && <MatchResult {...{ state, seatNames, ending }} />}
        </>
      }
      prompt={
        <Question
          {...{ state, chain, wording, controls, selection }}
          isMenuOpen={sheet === 'fusions'}
          onPickFusion={pickFusion}
          onOpenMenu={() => setSheet('fusions')}
        />
      }
      dock={
        me === null ? null : (
          <HiddenByResult>
            <Dock
              isRoomy={state.seats <= ROOMY_SEATS && !chrome.coach && !playback}
              seat={panel(me)}
              hand={<Hand seat={me} cards={known(handOf(state, me))} {...{ legal, selection, wording }} />}
            />
          </HiddenByResult>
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
