import { Button, useText } from '@crumbtrail/ui';
import { type ReactNode, useState } from 'react';
import { ErrorLine } from '../../shared/api/ErrorLine';
import { useApiMutation } from '../../shared/api/use-api-mutation';
import { useVisitor } from '../../shared/visitor/use-visitor';
import { chatMessages } from './messages';

/** Sends one report. A visitor with no session is signed in as a guest first. */
export function ReportButton({ label, send }: { label: string; send: () => Promise<unknown> }): ReactNode {
  const t = useText(chatMessages);
  const visitor = useVisitor();
  const mutation = useApiMutation();
  const [isReported, setReported] = useState(false);
  const report = async (): Promise<void> => {
    await visitor.signInQuietly();
    await send();
    setReported(true);
  };
  return (
    <>
      <Button isLocked={isReported} onPress={() => mutation.run(report)}>
        {isReported ? t('reported') : label}
      </Button>
      <ErrorLine error={mutation.error} />
    </>
  );
}
