import type { Connection } from '@crumbtrail/client';
import type { Table } from '@crumbtrail/protocol';
import { useEffect, useState } from 'react';

const REWATCH_MS = 1000;

/** The table as it is now. `isCutOff` says that it may be out of date. */
export function useTable(connection: Connection | null, first: Table): { table: Table; isCutOff: boolean } {
  const [table, setTable] = useState(first);
  const [isCutOff, setCutOff] = useState(false);
  const { id } = first;

  useEffect(() => {
    if (!connection) return;
    let rewatch: ReturnType<typeof setTimeout> | undefined;
    const watch = (): void => connection.send('watch-table', { table: id });
    const stopListening = connection.listen({
      onOpen: watch,
      onDrop: () => setCutOff(true),
      onFrame: ({ event, data }) => {
        if (event === 'table' && data.id === id) {
          setTable(data);
          setCutOff(false);
        } else if (event === 'error' && data.code === 'unavailable') {
          clearTimeout(rewatch);
          rewatch = setTimeout(watch, REWATCH_MS);
        }
      },
    });
    return () => {
      stopListening();
      clearTimeout(rewatch);
    };
  }, [connection, id]);

  return { table, isCutOff };
}
