import { ApiError } from '@crumbtrail/client';
import { useEffect, useState } from 'react';
import { type Trouble, troubleOf } from './api';

export interface Errand {
  readonly isBusy: boolean;
  readonly trouble: Trouble | null;
  /** When the trouble will end, where the server has said. */
  readonly until?: number;
  /** Does nothing while another task runs. A task may answer with an address to go to. */
  readonly run: (task: () => Promise<unknown>) => void;
}

/** One request at a time for a screen's buttons, and what went wrong with the last. */
export function useErrand(): Errand {
  const [isBusy, setBusy] = useState(false);
  const [failure, setFailure] = useState<{ trouble: Trouble | null; until?: number }>({ trouble: null });

  // The Back button can bring a page back as it was left: busy with leaving.
  useEffect(() => {
    const onShow = (): void => setBusy(false);
    addEventListener('pageshow', onShow);
    return () => removeEventListener('pageshow', onShow);
  }, []);

  const run: Errand['run'] = (task) => {
    if (isBusy) return;
    setBusy(true);
    setFailure({ trouble: null });
    task().then(
      (address) => (typeof address === 'string' ? location.assign(address) : setBusy(false)),
      (error: unknown) => {
        setFailure({ trouble: troubleOf(error), until: error instanceof ApiError ? error.details.until : undefined });
        setBusy(false);
      },
    );
  };
  return { isBusy, ...failure, run };
}
