import type { OnlinePlayer } from '@crumbtrail/protocol';
import { useApiQuery } from '../../shared/api/use-api-query';
import type { Named } from './menu-store';

/** What an account is doing, if it is listed as online. */
export function useOnlinePlayer({ name, account = true }: Named): OnlinePlayer | undefined {
  return useApiQuery('GET /online', { query: { name } }, { enabled: account }).data?.players[0];
}

export function activityKey({
  activity,
  tableId,
}: OnlinePlayer): `activity.${OnlinePlayer['activity'] | 'waiting.at'}` {
  return activity === 'waiting' && tableId ? 'activity.waiting.at' : `activity.${activity}`;
}
