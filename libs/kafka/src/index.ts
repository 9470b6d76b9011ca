export { type FeedListener, KafkaFeed } from './feed';
export type { KafkaOptions } from './options';
