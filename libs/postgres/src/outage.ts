import { isNativeError } from 'node:util/types';
import { StoreUnavailable } from '@crumbtrail/match';

/** Node's codes for a connection that broke. */
const NETWORK_CODE = /^E(CONN(RESET|ABORTED)|PIPE|TIMEDOUT|(HOST|NET)(UNREACH|DOWN))$/;
/** PostgreSQL's for a lost connection, a lack of resources, a shutdown, a failing disk, a standby and a stalled transaction. */
const SERVER_CODE = /^((08|53|57|58)\w{3}|25006|25P03)$/;
export const QUERY_TIMED_OUT = 'Query read timeout';
/** pg and TypeORM give these no code. */
const DRIVER_MESSAGES = new Set([
  'Connection terminated',
  'Connection terminated unexpectedly',
  QUERY_TIMED_OUT,
  'Client was closed and is not queryable',
  'Client has encountered a connection error and is not queryable',
  'Query runner already released. Cannot run queries anymore.',
  'Database connection provided by a query runner was already released, cannot continue to use its querying methods anymore.',
]);

const failuresToConnect = new WeakSet<Error>();

/** Whatever keeps a pool from giving a connection is an outage, be it DNS, TLS, a password or a full queue. */
export function markFailureToConnect(error: Error): Error {
  failuresToConnect.add(error);
  return error;
}

/** The one definition of an outage: the database is out of reach or cannot write, so trying again later may help. */
export function isOutage(error: unknown): boolean {
  if (!isNativeError(error)) return false;
  if (error instanceof StoreUnavailable || failuresToConnect.has(error)) return true;
  const code = codeOf(error);
  return NETWORK_CODE.test(code) || SERVER_CODE.test(code) || DRIVER_MESSAGES.has(error.message);
}

export function codeOf(error: unknown): string {
  return isNativeError(error) && 'code' in error ? String(error.code) : '';
}
