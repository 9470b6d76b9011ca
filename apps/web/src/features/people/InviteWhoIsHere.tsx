import { INVITATION_MS, type OnlinePlayer, type Table } from '@crumbtrail/protocol';
import { Button, Panel, PersonAvatar, Rows, RowText, useText } from '@crumbtrail/ui';
import type { ReactNode } from 'react';
import { ErrorLine } from '../../shared/api/ErrorLine';
import { useApiMutation } from '../../shared/api/use-api-mutation';
import { useApiQuery } from '../../shared/api/use-api-query';
import { useSession } from '../../shared/session/session';
import { useTopic } from '../../shared/session/use-topic';
import { peopleMessages } from './messages';
import { activityKey } from './online-player';
import { PersonName } from './PersonName';
import { sendInvitation, useIsInvited } from './sent-invitations';

const MOST_SHOWN = 8;

/** For an account that sits at a gathering table: those online who could fill it, each invited with one tap. */
export function InviteWhoIsHere({ table: { id, players, removed } }: { table: Table }): ReactNode {
  const t = useText(peopleMessages);
  const online = useTopic(useSession().connection, 'online').value;
  const blocks = useApiQuery('GET /me/blocks', {}).data?.blocks;
  const mutation = useApiMutation();
  if (!online || !blocks) return null;

  const known = [...[...players, ...removed].filter((player) => player?.account), ...blocks];
  const candidates = online.players.filter(({ name }) => !known.some((person) => person?.name === name));
  if (candidates.length === 0) return null;
  return (
    <Panel title={t('invite.here')}>
      <Rows>
        {candidates.slice(0, MOST_SHOWN).map((player) => (
          <Candidate
            key={player.name}
            tableId={id}
            player={player}
            onInvite={() => mutation.run(() => sendInvitation(id, player.name))}
          />
        ))}
      </Rows>
      <ErrorLine error={mutation.error} />
    </Panel>
  );
}

function Candidate({
  tableId,
  player,
  onInvite,
}: {
  tableId: string;
  player: OnlinePlayer;
  onInvite: () => void;
}): ReactNode {
  const t = useText(peopleMessages);
  const { name, avatar } = player;
  const isInvited = useIsInvited(tableId, name);
  return (
    <li>
      <PersonAvatar avatar={avatar} />
      <RowText
        title={<PersonName person={player} />}
        detail={isInvited ? t('invite.sent', { minutes: INVITATION_MS / 60_000 }) : t(activityKey(player))}
      />
      <Button
        tone={isInvited ? 'quiet' : 'gold'}
        aria-label={isInvited ? undefined : t('invite.who', { name })}
        isLocked={isInvited}
        onPress={onInvite}
      >
        {t(isInvited ? 'invited' : 'invite')}
      </Button>
    </li>
  );
}
