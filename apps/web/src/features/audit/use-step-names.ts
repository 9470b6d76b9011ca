import type { Step } from '@crumbtrail/protocol';
import { useText } from '@crumbtrail/ui';
import { auditMessages } from './messages';

/** A label for each step. Windows and other prompts are numbered separately, from 1. */
export function useStepNames(steps: readonly Step[]): string[] {
  const t = useText(auditMessages);
  return steps.map(({ kind }, index) =>
    t(`step.${kind}`, { number: steps.slice(0, index + 1).filter((step) => step.kind === kind).length }),
  );
}
