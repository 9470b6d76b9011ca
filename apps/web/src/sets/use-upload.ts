import { ApiError } from '@crumbtrail/client';
import {
  type CardFault,
  type CardNote,
  type CodePage,
  MAX_CARD_FILE_BYTES,
  MAX_SET_TITLE_LENGTH,
  type UploadedCardSet,
} from '@crumbtrail/protocol';
import { useState } from 'react';
import { api } from '../site/api';
import { type Errand, useErrand } from '../site/use-errand';

/** What was found in the last file. */
export interface Findings {
  readonly file: File;
  readonly faults: readonly CardFault[];
  readonly notes: readonly CardNote[];
}

export interface Upload extends Omit<Errand, 'run'> {
  readonly findings: Findings | null;
  readonly send: (file: File, encoding?: CodePage) => void;
}

const TOO_LARGE: CardFault = {
  ...{ code: 'too-large', row: null, column: null, message: '' },
  values: { kilobytes: MAX_CARD_FILE_BYTES / 1024 },
};

export function useUpload(game: string, onTaken: (set: UploadedCardSet) => void): Upload {
  const { run, ...errand } = useErrand();
  const [findings, setFindings] = useState<Findings | null>(null);
  const send: Upload['send'] = (file, encoding) =>
    run(async () => {
      // The server would hang up on it, which a browser can only report as being offline.
      if (file.size > MAX_CARD_FILE_BYTES) {
        setFindings({ file, faults: [TOO_LARGE], notes: [] });
        return;
      }
      setFindings(null);
      try {
        const set = await api.uploadCardSet(file, { game, title: titleOf(file), encoding });
        setFindings({ file, faults: [], notes: set.notes });
        onTaken(set);
      } catch (error) {
        if (!(error instanceof ApiError && error.details.faults)) throw error;
        setFindings({ file, faults: error.details.faults, notes: error.details.notes ?? [] });
      }
    });
  return { ...errand, findings, send };
}

function titleOf({ name }: File): string | undefined {
  const stem = name.replace(/\.\w{1,4}$/, '').replace(/[\p{C}\p{Z}]+/gu, ' ');
  return Array.from(stem.normalize('NFC')).slice(0, MAX_SET_TITLE_LENGTH).join('').trim() || undefined;
}
