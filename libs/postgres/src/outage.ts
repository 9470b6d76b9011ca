import { StoreUnavailable } from '@crumbtrail/match';

/** Node's network errors, and PostgreSQL's classes for lost connections, lack of resources and shutdown. */
const OUTAGE_CODE = /^(E(CONN\w+|PIPE|TIMEDOUT|NOTFOUND|(HOST|NET)(UNREACH|DOWN)|AI_AGAIN)|(08|53|57)\w{3})$/;
/** The driver gives most of these no code, and a missing local socket has the code of any missing file. */
const OUTAGE_MESSAGE = /^connect E|Connection terminated|timeout|not queryable|Query runner already released/i;

/** Whether an error means that the database is out of reach, so that trying again later may help. */
export function isOutage(error: unknown): boolean {
  if (error instanceof StoreUnavailable) return true;
  if (!(error instanceof Error)) return false;
  return ('code' in error && OUTAGE_CODE.test(String(error.code))) || OUTAGE_MESSAGE.test(error.message);
}
