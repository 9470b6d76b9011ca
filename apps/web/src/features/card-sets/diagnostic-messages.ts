import { FAULTS, NOTES } from '@crumbtrail/protocol/card-diagnostics';
import { catalogue } from '@crumbtrail/ui';

export const diagnosticMessages = catalogue('sets/diagnostics', { en: { ...FAULTS, ...NOTES } });
