import type { Person } from '@crumbtrail/protocol';
import { Link } from '@crumbtrail/ui';
import { Children, cloneElement, isValidElement, type PropsWithChildren, type ReactNode } from 'react';
import { usePersonName } from '../../shared/games/seat-names';
import { addresses } from '../../shared/navigation/addresses';
import { useSession } from '../../shared/session/session';
import styles from './Moderation.module.css';

/** `label` is the name as it is to be shown, if not the plain one. */
export type Linked = Pick<Person, 'id' | 'name' | 'account'> & { readonly label?: string; readonly isStaff?: boolean };

/**
 * A name that opens the moderators' page on its person. It is only text where that page would be refused: for the erased,
 * the viewer, and staff whom a moderator sees.
 */
export function PersonLink({ person }: { person: Linked | null }): ReactNode {
  const nameOf = usePersonName();
  const { user, presence } = useSession();
  const label = person?.label ?? nameOf(person);
  if (!person?.name || person.id === user?.id || (person.isStaff && presence?.role !== 'admin')) return label;
  return (
    <Link className={styles.person} href={addresses.dossier(person)}>
      {label}
    </Link>
  );
}

/** Someone who is named for what they did as a moderator or an admin. */
export function asStaff(person: Linked | null): Linked | null {
  return person && { ...person, isStaff: true };
}

/** A stand-in for each name: its number between tabs, which no name or message holds. */
export function standInsFor(people: readonly unknown[]): string[] {
  return people.map((_, index) => `\t${index}\t`);
}

interface WithNamesProps {
  readonly people: readonly (Linked | null)[];
  /** Words the sentence, given a stand-in for each name. It may have marks, as from `t.rich`. */
  readonly children: (...names: string[]) => ReactNode;
}

/** A sentence in which each name is a link. */
export function WithNames({ people, children }: WithNamesProps): ReactNode {
  const linked = (sentence: ReactNode): ReactNode =>
    Children.map(sentence, (run) => {
      if (isValidElement<PropsWithChildren>(run)) return cloneElement(run, {}, linked(run.props.children));
      if (typeof run !== 'string') return run;
      return run
        .split('\t')
        .map((part, index) =>
          index % 2 === 0 ? part : <PersonLink key={index} person={people[Number(part)] ?? null} />,
        );
    });
  return linked(children(...standInsFor(people)));
}
