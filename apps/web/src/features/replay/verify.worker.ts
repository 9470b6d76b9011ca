import { verifyRecord } from '@crumbtrail/match';
import type { MatchRecord } from '@crumbtrail/record';

addEventListener('message', ({ data }: MessageEvent<MatchRecord>) => postMessage(verifyRecord(data)));
