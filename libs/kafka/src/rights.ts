/** The brokers' access control lists do not allow something. Kafka's own error says neither what, nor on what. */
export class MissingRight extends Error {
  constructor(operation: string, resource: string) {
    super(`This node lacks the right ${operation} on ${resource}`);
  }
}

/** If the error is a refusal, one that names the right which the request needed. Otherwise the error itself. */
export function namingTopicRight(error: unknown, operation: string, topics: readonly string[]): unknown {
  if (!isTopicRefusal(error)) return error;
  return new MissingRight(operation, `the topic ${topics.join(' or ')}`);
}

/** kafkajs may wrap the broker's error in its own. */
function isTopicRefusal(error: unknown): boolean {
  if (!(error instanceof Error)) return false;
  return ('type' in error && error.type === 'TOPIC_AUTHORIZATION_FAILED') || isTopicRefusal(error.cause);
}
