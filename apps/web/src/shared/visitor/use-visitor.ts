import { ApiError } from '@crumbtrail/client';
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
import { useRouter } from 'next/navigation';
import { useState } from 'react';
import { api } from '../api/api';
import { errorCodeOf } from '../api/errors';
import { addresses } from '../navigation/addresses';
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
  /** The site has no guests, and this is no member. */
  readonly needsAccount: boolean;
  readonly setName: (name: string) => void;
  /** Null until the server has said who this browser is. */
  readonly avatar: AvatarName | null;
  /** Saves it at once for someone who is signed in. */
  readonly setAvatar: (avatar: AvatarName) => Promise<void>;
  /** Signs in as a guest with that name, or renames the guest. On a site with no guests it fails, and opens the sign-in page. */
  readonly signIn: () => Promise<User>;
  /** As `signIn`, but the page is not told, so that nothing on it reloads. */
  readonly signInQuietly: () => Promise<User>;
}

/**
 * The visitor's name and avatar, which default to a random animal so that nobody has to type before playing. It is none that is
 * already in `company`.
 */
export function useVisitor(company: readonly (Player | null)[] = []): Visitor {
  const { user: known, connection, site, setUser } = useSession();
  const router = useRouter();
  const suggestions = useText(visitorMessages)('suggestions').split(',');
  const [random] = useState(randomAvatar);
  const [picked, pickAvatar] = useState<AvatarName | null>(null);
  const isFree = (one: AvatarName): boolean => !company.some((player) => player?.bot === null && player.avatar === one);
  const avatar = picked ?? [...AVATARS.slice(AVATARS.indexOf(random)), ...AVATARS].find(isFree) ?? random;
  const suggestion = itemAt(suggestions, AVATARS.indexOf(avatar));
  const [typed, setName] = useState<string | null>(null);

  const nameError = useNameCheck()(typed);

  const leadToSignIn = (error: unknown): never => {
    if (errorCodeOf(error) === 'closed') router.push(addresses.signInAndReturn());
    throw error;
  };
  const signInQuietly = async (): Promise<User> => {
    // Another tab may have signed in meanwhile, and creating a second guest would cost that tab its seat.
    const before = await loadUser();

    const name = tidyName(typed ?? before?.name ?? suggestion);
    return !before
      ? (await api('POST /guests', { body: { name, avatar } }).catch(leadToSignIn)).user
      : before.account || name === before.name
        ? before
        : (await api('PATCH /me', { body: { name } })).user;
  };

  const signIn = async (): Promise<User> => {
    const user = await signInQuietly();
    // A guest from before guests were turned off.
    if (!user.account && !(site ?? (await api('GET /site'))).guests) leadToSignIn(new ApiError('closed'));
    setUser(user);
    return user;
  };
  return {
    name: typed ?? known?.name ?? (connection ? suggestion : ''),
    isNameValid: !nameError,
    nameError,
    isNameFixed: known?.account ?? false,
    needsAccount: site?.guests === false && connection !== null && !known?.account,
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
