import { type Attendance, isLeaver, type MatchInfo, type Player, type User } from '@crumbtrail/protocol';
import { type SeatNames, useText } from '@crumbtrail/ui';
import { useMemo } from 'react';
import { gameMessages } from './messages';

/** Anyone may take a guest's name, so it carries a mark that no name can contain. It goes first, where no ellipsis cuts it off. */
export function markedName({ name, account }: Pick<User, 'name' | 'account'>): string {
  return account || name === '' ? name : `~${name}`;
}

/** Names one person at a time, an erased one too. */
export function usePersonName(): (person: Pick<User, 'name' | 'account'> | null) => string {
  const t = useText(gameMessages);
  return (person) => (person && markedName(person)) || t('erased');
}

/** A name for each seat, all different: guests may choose the same one. */
export function usePlayerNames(players: readonly (Player | null)[]): string[] {
  const t = useText(gameMessages);
  return useMemo(() => {
    const names = players.map((player, seat) =>
      player?.bot ? t('bot', { seat: String(seat) }) : (player && markedName(player)) || t('erased'),
    );
    return names.map((name, seat) => {
      const number = names.slice(0, seat + 1).filter((earlier) => earlier === name).length;
      return number > 1 ? t('namesake', { name, number }) : name;
    });
  }, [players, t]);
}

export function useSeatNames(
  { players, seat }: MatchInfo,
  { departures }: Attendance,
  ownNames?: readonly string[],
): SeatNames {
  const playerNames = usePlayerNames(players);
  const names = ownNames ?? playerNames;
  return useMemo(
    () => ({ names, seat, isBot: players.map(({ bot }, index) => bot !== null || isLeaver(departures[index])) }),
    [names, players, seat, departures],
  );
}
