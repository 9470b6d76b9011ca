import { FAULTS, NOTES } from '@crumbtrail/protocol/card-remarks';
import { catalogue } from '@crumbtrail/ui';

export const remarkMessages = catalogue('sets/remarks', { en: { ...FAULTS, ...NOTES } });
