import { Button, useText } from '@crumbtrail/ui';
import { type ReactNode, useState } from 'react';
import { api } from '../../shared/api/api';
import { ErrorLine } from '../../shared/api/ErrorLine';
import { useApiMutation } from '../../shared/api/use-api-mutation';
import { useSession } from '../../shared/session/session';
import { useVisitor } from '../../shared/visitor/use-visitor';
import { chatMessages } from '../chat/messages';

/** Reports a player's name. A visitor with no session is signed in as a guest first. */
export function ReportName({ name }: { name: string }): ReactNode {
  const t = useText(chatMessages);
  const { user } = useSession();
  const visitor = useVisitor();
  const mutation = useApiMutation();
  const [isReported, setReported] = useState(false);
  const report = async (): Promise<void> => {
    await visitor.signIn();
    await api('POST /players/:name/reports', { params: { name } });
    setReported(true);
  };
  if (user?.account && user.name === name) return null;
  return (
    <>
      <Button isLocked={isReported} onPress={() => mutation.run(report)}>
        {t(isReported ? 'reported' : 'report.name')}
      </Button>
      <ErrorLine error={mutation.error} />
    </>
  );
}
