import type { Seat, Tagged } from '@crumbtrail/engine';
import type { BotLevel, Logged } from '@crumbtrail/protocol';
import { Button, Note, PromptBar, uiArt, useIsTappable, useText } from '@crumbtrail/ui';
import { type ReactNode, useMemo, useState } from 'react';
import type { MatchWithUi } from '../../shared/games/match-with-ui';
import { usePlayerNames } from '../../shared/games/seat-names';
import { BotsOption } from '../../shared/table-settings/TableOptions';
import { againstBots } from '../match/local-matches';
import { MatchTable } from '../match/MatchTable';
import { useAutoPass } from '../match/use-auto-pass';
import { useControls } from '../match/use-controls';
import { reviewMessages } from '../review/messages';
import { viewerMessages } from './messages';
import styles from './ScoreSheet.module.css';
import { useLocalPlay } from './use-local-play';

interface PlayOnProps {
  readonly match: MatchWithUi;
  readonly seat: Seat;
  /** The true events up to the position to go on from. */
  readonly past: readonly Logged[];
  /** If a reviewed decision is being tried again: what the bot prefers, which is the first question's hint. */
  readonly advice?: Tagged;
  readonly onBack: () => void;
}

/** Continues a replay from one position against bots, in the browser alone. */
export function PlayOn(props: PlayOnProps): ReactNode {
  const [tries, setTries] = useState(0);
  const [level, setLevel] = useState<BotLevel>(
    props.match.players.some(({ bot }) => bot === 'hard') ? 'hard' : 'normal',
  );
  return <Try key={tries} {...props} level={level} onLevel={setLevel} onAgain={() => setTries(tries + 1)} />;
}

interface TryProps extends PlayOnProps {
  readonly level: BotLevel;
  readonly onLevel: (level: BotLevel) => void;
  readonly onAgain: () => void;
}

function Try({ match: original, seat, past, advice, level, onLevel, onBack, onAgain }: TryProps): ReactNode {
  const t = useText(viewerMessages);
  const review = useText(reviewMessages);
  const match = useMemo(() => againstBots(original, seat, level), [original, seat, level]);
  const play = useLocalPlay(match, seat, past);
  const controls = useControls(match, play, { serverNow: Date.now, say: play.say });
  const { snapshot } = play;
  const [firstSeq] = useState(snapshot.seq);
  const isAskedAgain = advice !== undefined && snapshot.seq === firstSeq;
  useAutoPass(match, play, isAskedAgain);
  const [isHinted, setHinted] = useState(false);
  const hint = isAskedAgain
    ? { command: isHinted ? advice : null, isSpelledOut: isHinted, ask: () => setHinted(true) }
    : undefined;

  const ways = (
    <>
      <Button onPress={onAgain}>{t('playOn.again')}</Button>
      <Button tone="gold" onPress={onBack}>
        {advice ? review('back') : t('playOn.back')}
      </Button>
    </>
  );
  const origin = advice
    ? { title: review('title'), icon: uiArt.review.chances }
    : { title: t('caption'), icon: uiArt.replay };
  const about = (
    <>
      <Note>{t('playOn.about')}</Note>
      <BotsOption settings={{ bots: level }} onChange={({ bots }) => onLevel(bots)} />
      <div className={styles.actions}>{ways}</div>
    </>
  );
  return (
    <MatchTable
      match={match}
      controls={{ ...controls, hint }}
      names={usePlayerNames(original.players)}
      position={snapshot}
      remarks={snapshot.remarks}
      caption={t('playOn.caption')}
      sheets={[{ id: 'replay', ...origin, content: about }]}
      footer={snapshot.prompt ? undefined : <Over>{ways}</Over>}
      isLocal
    />
  );
}

function Over({ children }: { children: ReactNode }): ReactNode {
  const t = useText(viewerMessages);
  return (
    <PromptBar title={t('playOn.over')} detail={t('playOn.unstored')}>
      {useIsTappable() && children}
    </PromptBar>
  );
}
