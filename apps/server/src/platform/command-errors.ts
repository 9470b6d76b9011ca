/** The command was called wrongly. Exit 2. */
export class UsageError extends Error {}

/** The command could not do its job, for a reason that its message explains in full. Exit 1. */
export class CommandFailed extends Error {}

export function messageOf(error: unknown): string {
  if (error instanceof AggregateError) return messageOf(error.errors[0]);
  return error instanceof Error ? error.message : String(error);
}
