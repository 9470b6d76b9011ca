import { type ReactNode, useState } from 'react';
import type { StoryLine } from './Story';

/** More than one move brings, and few enough that a jump through a replay is not read out for minutes. */
const MAX_LINES = 12;

/** Reads the story's new lines to a screen reader, whether or not the story is on screen. A line that changes is read again, whole. */
export function Narrator({ lines, warning }: { lines: readonly StoryLine[]; warning?: string }): ReactNode {
  const [known] = useState(() => new Set(lines.map(({ key }) => key)));
  return (
    <div className="for-screen-readers" aria-live="polite" data-testid="narrator">
      {lines.slice(-MAX_LINES).map(
        ({ key, words }) =>
          !known.has(key) && (
            <p key={key} aria-atomic>
              {words}
            </p>
          ),
      )}
      {warning && <p>{warning}</p>}
    </div>
  );
}
