import type { Person } from '@crumbtrail/protocol';
import { Link } from '@crumbtrail/ui';
import type { ReactNode } from 'react';
import { usePersonName } from '../../shared/games/seat-names';
import { addresses } from '../../shared/navigation/addresses';
import { useSession } from '../../shared/session/session';
import styles from './Moderation.module.css';

/** `label` is the name as it is to be shown, if not the plain one. */
export type Linked = Pick<Person, 'id' | 'name' | 'account'> & { readonly label?: string };

/** A name that opens the moderators' page on its person. For the erased and the viewer it is only text. */
export function PersonLink({ person }: { person: Linked | null }): ReactNode {
  const nameOf = usePersonName();
  const { user } = useSession();
  const label = person?.label ?? nameOf(person);
  if (!person?.name || person.id === user?.id) return label;
  return (
    <Link className={styles.person} href={addresses.dossier(person)}>
      {label}
    </Link>
  );
}

interface WithNamesProps {
  readonly people: readonly (Linked | null)[];
  /** Words the sentence, given a stand-in for each name. */
  readonly children: (...names: string[]) => string;
}

/** A sentence in which each name is a link. A stand-in is a number between tabs, which no name or message holds. */
export function WithNames({ people, children }: WithNamesProps): ReactNode {
  return children(...people.map((_, index) => `\t${index}\t`))
    .split('\t')
    .map((part, index) => (index % 2 === 0 ? part : <PersonLink key={index} person={people[Number(part)] ?? null} />));
}
