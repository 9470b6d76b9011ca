import { itemAt } from '@crumbtrail/engine';
import {
  type AvatarName,
  AVATARS,
  flawInName,
  NAME_LENGTH,
  type Player,
  randomAvatar,
  tidyName,
  type User,
} from '@crumbtrail/protocol';
import { useText } from '@crumbtrail/ui';
import { useState } from 'react';
import { api } from '../api/api';
import { loadUser } from '../session/load-user';
import { useSession } from '../session/session';
import { visitorMessages } from './messages';

export interface Visitor {
  /** The value of the name field. */
  readonly name: string;
  readonly isNameValid: boolean;
  /** Why the name cannot be used, if it cannot. */
  readonly nameError: string | undefined;
  readonly isNameFixed: boolean;
  readonly setName: (name: string) => void;
  /** Null until the server has said who this browser is. */
  readonly avatar: AvatarName | null;
  /** Saves it at once for someone who is signed in. */
  readonly setAvatar: (avatar: AvatarName) => Promise<void>;
  /** Signs in as a guest with that name, or renames the guest who is signed in. */
  readonly signIn: () => Promise<User>;
  /** As `signIn`, but the page is not told, so that nothing on it reloads. */
  readonly signInQuietly: () => Promise<User>;
}

/**
 * The visitor's name and avatar, which default to a random animal so that nobody has to type before playing. It is none that is
 * already in `company`.
 */
export function useVisitor(company: readonly (Player | null)[] = []): Visitor {
  const { user: known, connection, setUser } = useSession();
  const suggestions = useText(visitorMessages)('suggestions').split(',');
  const [random] = useState(randomAvatar);
  const [picked, pickAvatar] = useState<AvatarName | null>(null);
  const isFree = (one: AvatarName): boolean => !company.some((player) => player?.bot === null && player.avatar === one);
  const avatar = picked ?? [...AVATARS.slice(AVATARS.indexOf(random)), ...AVATARS].find(isFree) ?? random;
  const suggestion = itemAt(suggestions, AVATARS.indexOf(avatar));
  const [typed, setName] = useState<string | null>(null);

  const nameError = useNameCheck()(typed);

  const signInQuietly = async (): Promise<User> => {
    // Another tab may have signed in meanwhile, and creating a second guest would cost that tab its seat.
    const before = await loadUser();
    const name = tidyName(typed ?? before?.name ?? suggestion);
    return !before
      ? (await api('POST /guests', { body: { name, avatar } })).user
      : before.account || name === before.name
        ? before
        : (await api('PATCH /me', { body: { name } })).user;
  };
  const signIn = async (): Promise<User> => {
    const user = await signInQuietly();
    setUser(user);
    return user;
  };
  return {
    name: typed ?? known?.name ?? (connection ? suggestion : ''),
    isNameValid: !nameError,
    nameError,
    isNameFixed: known?.account ?? false,
    setName,
    avatar: known?.avatar ?? (connection && avatar),
    async setAvatar(chosen) {
      if (known) setUser((await api('PUT /me/avatar', { body: { avatar: chosen } })).user);
      else pickAvatar(chosen);
    },
    signIn,
    signInQuietly,
  };
}

/** Returns a function that says why a typed name cannot be used, if it cannot. */
export function useNameCheck(): (typed: string | null) => string | undefined {
  const t = useText(visitorMessages);
  return (typed) => {
    const flaw = typed === null ? null : flawInName(tidyName(typed));
    return flaw ? t(`name.${flaw}`, NAME_LENGTH) : undefined;
  };
}
