export { playBatch } from '@crumbtrail/balance';
