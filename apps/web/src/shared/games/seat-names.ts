import { gameInfo } from '@crumbtrail/game-ui';
import { type Attendance, isLeaver, type MatchInfo, type Player, type User } from '@crumbtrail/protocol';
import { avatarIcon, type SeatNames, useText } from '@crumbtrail/ui';
import { useMemo } from 'react';
import { useSession } from '../session/session';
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
  { game, players, ranked, ratings, seat }: MatchInfo,
  { departures }: Attendance,
  ownNames?: readonly string[],
): SeatNames {
  const playerNames = usePlayerNames(players);
  const names = ownNames ?? playerNames;
  const own = useSession().user?.avatar;
  return useMemo(() => {
    const avatars = players.map((player, index) => {
      // In a match that exists only in this browser, the viewer's player has neither id nor name.
      const avatar = player.bot ? null : player.id || player.name ? player.avatar : own;
      return avatar ? avatarIcon(avatar) : gameInfo(game).avatar(index);
    });
    const isBot = players.map(({ bot }, index) => bot !== null || isLeaver(departures[index]));
    return { names, avatars, isBot, seat, ratings: ranked ? ratings : undefined };
  }, [game, names, players, own, ranked, ratings, seat, departures]);
}
