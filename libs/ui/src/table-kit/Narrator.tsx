import { type ReactNode, useEffect, useState } from 'react';
import type { StoryLine } from './Story';

/** How many lines always stay in the live region, since the latest may change. A seek reads out only these. */
const LATEST_LINES = 12;
/** How long older lines stay in the live region. Kept for good, they would clutter a screen reader's view. */
const LINGER_MS = 3000;

interface NarratorProps {
  readonly lines: readonly StoryLine[];
  readonly hasJumped: boolean;
  readonly warning?: string;
}

/** Reads the story's new lines to a screen reader, whether or not the story is on screen. A line that changes is read again, whole. */
export function Narrator({ lines, hasJumped, warning }: NarratorProps): ReactNode {
  const [known] = useState(() => new Set(lines.map(({ key }) => key)));
  const count = lines.length;
  const [settled, setSettled] = useState(count);
  if (hasJumped && settled !== count) setSettled(count);
  useEffect(() => {
    const timer = setTimeout(() => setSettled(count), LINGER_MS);
    return () => clearTimeout(timer);
  }, [count]);

  return (
    <div className="for-screen-readers" aria-live="polite" data-testid="narrator">
      {lines.slice(-Math.max(count - settled, LATEST_LINES)).map(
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
