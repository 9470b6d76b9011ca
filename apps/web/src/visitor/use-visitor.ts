import { itemAt } from '@crumbtrail/engine';
import { isValidName, tidyName, type User } from '@crumbtrail/protocol';
import { useText } from '@crumbtrail/ui';
import { useState } from 'react';
import { useSession } from '../session/session';
import { api } from '../site/api';
import { visitorMessages } from './messages';

export interface Visitor {
  /** As it stands in the name field. */
  readonly name: string;
  readonly isNameValid: boolean;
  readonly isNameFixed: boolean;
  readonly setName: (name: string) => void;
  /** Makes sure that the server knows this browser, by the name in the field. */
  readonly signIn: () => Promise<User>;
}

/** Nobody has to type before they play: a newcomer is offered a name, and anyone else keeps theirs. */
export function useVisitor(): Visitor {
  const { user: known, connection, setUser } = useSession();
  const suggestions = useText(visitorMessages)('suggestions').split(',');
  const [luck] = useState(Math.random);
  const suggestion = itemAt(suggestions, Math.floor(luck * suggestions.length));
  const [typed, setName] = useState<string | null>(null);

  const signIn = async (): Promise<User> => {
    // Asked afresh, since another tab may have signed in meanwhile, and a second guest would cost it its seat.
    const before = await api.me();
    const name = tidyName(typed ?? before?.name ?? suggestion);
    const user = !before
      ? (await api.addGuest(name)).user
      : before.account || name === before.name
        ? before
        : (await api.rename(name)).user;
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
