import { Button, useText } from '@crumbtrail/ui';
import { type ReactNode, useState } from 'react';
import { chatMessages } from '../chat/messages';
import { useSession } from '../session/session';
import { moderation } from '../site/api';
import { TroubleLine } from '../site/Notice';
import { useErrand } from '../site/use-errand';
import { useVisitor } from '../visitor/use-visitor';

/** Someone whom the site does not know yet becomes a guest on the way. */
export function ReportName({ name }: { name: string }): ReactNode {
  const t = useText(chatMessages);
  const { user } = useSession();
  const visitor = useVisitor();
  const errand = useErrand();
  const [isReported, setReported] = useState(false);
  const report = async (): Promise<void> => {
    await visitor.signIn();
    await moderation.reportName(name);
    setReported(true);
  };
  if (user?.account && user.name === name) return null;
  return (
    <>
      <Button isLocked={isReported} onPress={() => errand.run(report)}>
        {t(isReported ? 'reported' : 'report.name')}
      </Button>
      <TroubleLine trouble={errand.trouble} />
    </>
  );
}
