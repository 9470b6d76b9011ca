/** The brokers' access control lists do not allow something. Kafka's own error says neither what, nor on what. */
export class MissingRight extends Error {
  constructor(operation: string, resource: string) {
    super(`This node lacks the right ${operation} on ${resource}`);
  }
}

/** Turns an authorization error into a {@link MissingRight}, and returns any other error unchanged. */
export function withMissingRight(error: unknown, operation: string, topics: readonly string[]): unknown {
  if (!isAuthorizationError(error)) return error;
  return new MissingRight(operation, `the topic ${topics.join(' or ')}`);
}

/** kafkajs may wrap the broker's error in its own. */
function isAuthorizationError(error: unknown): boolean {
  if (!(error instanceof Error)) return false;
  return ('type' in error && error.type === 'TOPIC_AUTHORIZATION_FAILED') || isAuthorizationError(error.cause);
}
