import { type Reason, REASONS } from '@crumbtrail/protocol';
import { Select, useText } from '@crumbtrail/ui';
import type { ReactNode } from 'react';
import { reasonMessages } from '../reasons/messages';
import { moderationMessages } from './messages';

export function ReasonFilter({ value, onChange }: { value?: Reason; onChange: (reason?: Reason) => void }): ReactNode {
  const t = useText(moderationMessages);
  const reasonName = useText(reasonMessages);
  return (
    <Select<Reason | 'any'>
      label={t('filter.reason')}
      options={['any', ...REASONS]}
      value={value ?? 'any'}
      nameOf={(option) => (option === 'any' ? t('filter.any') : reasonName(option))}
      onChange={(option) => onChange(option === 'any' ? undefined : option)}
    />
  );
}
