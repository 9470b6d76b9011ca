import { ApiError } from '@crumbtrail/client';
import { normalized } from '@crumbtrail/engine';
import {
  type CardEncoding,
  type CardFault,
  type CardNote,
  MAX_CARD_FILE_BYTES,
  MAX_SET_TITLE_LENGTH,
} from '@crumbtrail/protocol';
import { useState } from 'react';
import { api } from '../../shared/api/api';
import { type ApiMutation, useApiMutation } from '../../shared/api/use-api-mutation';
import { addresses } from '../../shared/navigation/addresses';

/** The faults and notes of the last uploaded file. */
export interface Findings {
  readonly file: File;
  /** The encoding that the user chose for it, if any. */
  readonly encoding?: CardEncoding;
  readonly faults: readonly CardFault[];
  readonly notes: readonly CardNote[];
}

export interface Upload extends Omit<ApiMutation, 'run'> {
  readonly findings: Findings | null;
  readonly send: (file: File, encoding?: CardEncoding) => void;
}

const TOO_LARGE: CardFault = {
  ...{ code: 'too-large', row: null, column: null, message: '' },
  values: { kilobytes: MAX_CARD_FILE_BYTES / 1024 },
};

/** `shown` is the hash of the set on the page, if any. An accepted file leads to its own set's page. */
export function useUpload(game: string, shown: string | null): Upload {
  const { run, ...mutation } = useApiMutation();
  const [last, setLast] = useState<(Findings & { readonly page: string | null }) | null>(null);
  const send: Upload['send'] = (file, encoding) =>
    run(async () => {
      // The server closes the connection on a file that is too large, which a browser reports as being offline.
      if (file.size > MAX_CARD_FILE_BYTES) {
        setLast({ page: shown, file, faults: [TOO_LARGE], notes: [] });
        return null;
      }
      setLast(null);
      try {
        const set = await api('POST /card-sets', { body: file, query: { game, title: titleOf(file), encoding } });
        setLast({ page: set.hash, file, encoding, faults: [], notes: set.notes });
        return addresses.set(game, set.hash);
      } catch (error) {
        if (!(error instanceof ApiError && error.details.faults)) throw error;
        setLast({ page: shown, file, encoding, faults: error.details.faults, notes: error.details.notes ?? [] });
        return null;
      }
    });
  return { ...mutation, findings: last?.page === shown ? last : null, send };
}

function titleOf({ name }: File): string | undefined {
  const stem = name.replace(/\.\w{1,4}$/, '').replace(/[\p{C}\p{Z}]+/gu, ' ');
  return Array.from(normalized(stem, 'NFC')).slice(0, MAX_SET_TITLE_LENGTH).join('').trim() || undefined;
}
