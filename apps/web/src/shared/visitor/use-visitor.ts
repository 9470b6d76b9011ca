import { itemAt } from '@crumbtrail/engine';
import { isValidName, tidyName, type User } from '@crumbtrail/protocol';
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
  readonly isNameFixed: boolean;
  readonly setName: (name: string) => void;
  /** Signs in as a guest with that name, or renames the guest who is signed in. */
  readonly signIn: () => Promise<User>;
}

/** The visitor's name, which defaults to a random one so that nobody has to type before playing. */
export function useVisitor(): Visitor {
  const { user: known, connection, setUser } = useSession();
  const suggestions = useText(visitorMessages)('suggestions').split(',');
  const [random] = useState(Math.random);
  const suggestion = itemAt(suggestions, Math.floor(random * suggestions.length));
  const [typed, setName] = useState<string | null>(null);

  const signIn = async (): Promise<User> => {
    // Another tab may have signed in meanwhile, and creating a second guest would cost that tab its seat.
    const before = await loadUser();
    const name = tidyName(typed ?? before?.name ?? suggestion);
    const user = !before
      ? (await api('POST /guests', { body: { name } })).user
      : before.account || name === before.name
        ? before
        : (await api('PATCH /me', { body: { name } })).user;
    setUser(user);
    return user;
  };
  return {
    name: typed ?? known?.name ?? (connection ? suggestion : ''),
    isNameValid: typed === null || isValidName(tidyName(typed)),
    isNameFixed: known?.account ?? false,
    setName,
    signIn,
  };
}
