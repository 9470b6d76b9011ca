import { itemAt } from '@crumbtrail/engine';
import { isValidName, tidyName, type User } from '@crumbtrail/protocol';
import { useText } from '@crumbtrail/ui';
import { useEffect, useEffectEvent, useState } from 'react';
import { api } from '../site/api';
import { visitorMessages } from './messages';

export interface Visitor {
  /** As it stands in the name field. */
  readonly name: string;
  readonly isNameValid: boolean;
  readonly setName: (name: string) => void;
  /** Makes sure that the server knows this browser, by the name in the field. */
  readonly signIn: () => Promise<User>;
}

/** Nobody has to type before they play: a newcomer is offered a name, and a guest keeps theirs. */
export function useVisitor(): Visitor {
  const t = useText(visitorMessages);
  const [typed, setName] = useState<string | null>(null);
  const [offered, setOffered] = useState('');
  const suggest = (): string => {
    const names = t('suggestions').split(',');
    return itemAt(names, Math.floor(Math.random() * names.length));
  };
  const offer = useEffectEvent((user: User | null) => setOffered(user?.name ?? suggest()));
  useEffect(() => {
    void api
      .me()
      .catch(() => null)
      .then((user) => offer(user));
  }, []);

  const signIn = async (): Promise<User> => {
    // Asked afresh, since another tab may have signed in meanwhile, and a second guest would cost it its seat.
    const user = await api.me();
    if (user && (typed === null || tidyName(typed) === user.name)) return user;
    const name = tidyName(typed ?? (offered || suggest()));
    return (await (user ? api.rename(name) : api.addGuest(name))).user;
  };
  return { name: typed ?? offered, isNameValid: typed === null || isValidName(tidyName(typed)), setName, signIn };
}
