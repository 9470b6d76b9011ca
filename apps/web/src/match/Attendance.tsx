import type { Seat } from '@crumbtrail/engine';
import type { Departure, MatchInfo } from '@crumbtrail/protocol';
import { Button, LinkButton, PromptBar, useText } from '@crumbtrail/ui';
import { type ReactNode, useState } from 'react';
import { addresses } from '../site/addresses';
import { api } from '../site/api';
import { siteMessages } from '../site/messages';
import { TroubleLine } from '../site/Notice';
import { useErrand } from '../site/use-errand';
import { useSettled } from '../site/use-settled';
import { useSeatNames } from './company';
import { matchMessages } from './messages';

// Leaving, coming back and pausing.

/** Its buttons appear where the prompt's were. */
const SETTLING_MS = 600;

/** Resigning asks twice. Someone whom the game has put out has nothing to lose, and is not asked again. */
export function LeaveButton({
  match: { id, ranked, players },
  isOut,
}: {
  match: MatchInfo;
  isOut: boolean;
}): ReactNode {
  const t = useText(matchMessages);
  const errand = useErrand();
  const [isSure, setSure] = useState(false);
  const isAlone = players.filter(({ bot }) => !bot).length === 1;
  if (!isSure && !isOut) return <Button onPress={() => setSure(true)}>{t('resign')}</Button>;
  return (
    <>
      {!isOut && <p role="alert">{t(ranked ? 'resign.ranked' : isAlone ? 'resign.alone' : 'resign.friendly')}</p>}
      <Button
        tone={isOut ? 'quiet' : 'red'}
        isLocked={errand.isBusy}
        onPress={() => errand.run(() => api.ask(id, 'leave'))}
      >
        {t(isOut ? 'go' : 'resign.confirm')}
      </Button>
      {!isOut && <Button onPress={() => setSure(false)}>{t('resign.cancel')}</Button>}
      <TroubleLine trouble={errand.trouble} />
    </>
  );
}

export function PauseButton({ match }: { match: MatchInfo }): ReactNode {
  const errand = useErrand();
  return (
    <>
      <Button onPress={() => errand.run(() => api.ask(match.id, 'pause'))}>{useText(matchMessages)('pause')}</Button>
      <TroubleLine trouble={errand.trouble} />
    </>
  );
}

export function Paused({ match, by }: { match: MatchInfo; by: Seat }): ReactNode {
  const t = useText(matchMessages);
  const name = useSeatNames(match.players)[by] ?? '';
  const detail = t('paused.detail', { name, me: by === match.seat ? 'yes' : 'no' });
  return <Interlude title={t('paused')} detail={detail} match={match} offer={match.seat === null ? null : 'resume'} />;
}

/** In place of the prompt, for a player whose seat a bot has taken. */
export function StoodIn({ match, departure }: { match: MatchInfo; departure: Departure }): ReactNode {
  const t = useText(matchMessages);
  const detail = t(departure === 'out' ? 'left.blameless' : match.ranked ? 'left.ranked' : 'left.friendly');
  return (
    <Interlude
      title={t(`left.${departure}`)}
      detail={detail}
      match={match}
      offer={match.ranked || departure === 'out' ? null : 'return'}
    >
      <LinkButton href={addresses.lobby}>{t('lobby')}</LinkButton>
    </Interlude>
  );
}

interface InterludeProps {
  readonly title: string;
  readonly detail: string;
  readonly match: MatchInfo;
  readonly offer: 'resume' | 'return' | null;
  readonly children?: ReactNode;
}

function Interlude({ title, detail, match, offer, children }: InterludeProps): ReactNode {
  const t = useText(matchMessages);
  const site = useText(siteMessages);
  const errand = useErrand();
  const isSettled = useSettled(SETTLING_MS);
  return (
    <PromptBar
      title={title}
      detail={errand.trouble ? site(`trouble.${errand.trouble}`) : detail}
      isAsking={offer !== null}
    >
      {isSettled && children}
      {isSettled && offer && (
        <Button tone="gold" isLocked={errand.isBusy} onPress={() => errand.run(() => api.ask(match.id, offer))}>
          {t(offer)}
        </Button>
      )}
    </PromptBar>
  );
}
