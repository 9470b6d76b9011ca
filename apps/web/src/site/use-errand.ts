import { useEffect, useState } from 'react';
import { type Trouble, troubleOf } from './api';

export interface Errand {
  readonly isBusy: boolean;
  readonly trouble: Trouble | null;
  /** Does nothing while another task runs. A task may answer with an address to go to. */
  readonly run: (task: () => Promise<unknown>) => void;
}

/** One request at a time for a screen's buttons, and what went wrong with the last. */
export function useErrand(): Errand {
  const [isBusy, setBusy] = useState(false);
  const [trouble, setTrouble] = useState<Trouble | null>(null);

  // The Back button can bring a page back as it was left: busy with leaving.
  useEffect(() => {
    const onShow = (): void => setBusy(false);
    addEventListener('pageshow', onShow);
    return () => removeEventListener('pageshow', onShow);
  }, []);

  const run: Errand['run'] = (task) => {
    if (isBusy) return;
    setBusy(true);
    setTrouble(null);
    task().then(
      (address) => (typeof address === 'string' ? location.assign(address) : setBusy(false)),
      (error: unknown) => {
        setTrouble(troubleOf(error));
        setBusy(false);
      },
    );
  };
  return { isBusy, trouble, run };
}
