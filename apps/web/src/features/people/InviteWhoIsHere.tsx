import type { OnlinePlayer, Table } from '@crumbtrail/protocol';
import { Button, Note, Panel, PersonAvatar, useText } from '@crumbtrail/ui';
import type { ReactNode } from 'react';
import { ErrorLine } from '../../shared/api/ErrorLine';
import { type ApiMutation, useApiMutation } from '../../shared/api/use-api-mutation';
import { useApiQuery } from '../../shared/api/use-api-query';
import { useSession } from '../../shared/session/session';
import { useTopic } from '../../shared/session/use-topic';
import styles from './InviteWhoIsHere.module.css';
import { openMenu } from './menu-store';
import { peopleMessages } from './messages';
import { activityKey } from './online-player';
import { sendInvitation, useIsInvited } from './sent-invitations';

/**
 * For an account that sits at a gathering table: those online, each invited with one tap. It keeps its height as they
 * come and go, so that the table's buttons stay where they are.
 */
export function InviteWhoIsHere({ table: { id, players, removed } }: { table: Table }): ReactNode {
  const t = useText(peopleMessages);
  const online = useTopic(useSession().connection, 'online').value;
  const blocks = useApiQuery('GET /me/blocks', {}).data?.blocks;
  const mutation = useApiMutation();

  const known = [...[...players, ...removed].filter((player) => player?.account), ...(blocks ?? [])];
  const candidates = online?.players.filter(({ name }) => !known.some((person) => person?.name === name));
  const why = !players.includes(null) ? 'invite.full' : candidates?.length === 0 ? 'invite.nobody' : null;
  return (
    <Panel title={t('invite.here')}>
      <div className={styles.strip}>
        {why ? (
          <Note>{t(why)}</Note>
        ) : (
          <ol tabIndex={-1}>
            {candidates?.map((player) => (
              <Candidate key={player.name} tableId={id} player={player} run={mutation.run} />
            ))}
          </ol>
        )}
      </div>
      <ErrorLine error={mutation.error} />
    </Panel>
  );
}

function Candidate({
  tableId,
  player,
  run,
}: {
  tableId: string;
  player: OnlinePlayer;
  run: ApiMutation['run'];
}): ReactNode {
  const t = useText(peopleMessages);
  const { name, avatar } = player;
  const isInvited = useIsInvited(tableId, name);
  return (
    <li>
      <button type="button" aria-haspopup="dialog" onClick={() => openMenu({ person: { name, avatar } })}>
        <PersonAvatar avatar={avatar} />
        <b>{name}</b> <small>{t(activityKey(player))}</small>
      </button>
      <Button
        tone={isInvited ? 'quiet' : 'gold'}
        aria-label={isInvited ? undefined : t('invite.who', { name })}
        isLocked={isInvited}
        onPress={() => run(() => sendInvitation(tableId, name))}
      >
        {t(isInvited ? 'invited' : 'invite')}
      </Button>
    </li>
  );
}
