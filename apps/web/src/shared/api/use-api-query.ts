import type { RouteAnswer, RouteInput, RouteName } from '@crumbtrail/protocol';
import { useQuery, type UseQueryOptions, type UseQueryResult } from '@tanstack/react-query';
import { api } from './api';

type GetRoute = Extract<RouteName, `GET ${string}`>;

/** Loads one route. The route and its input are the query's key, so another input never shows the last one's answer. */
export function useApiQuery<Name extends GetRoute>(
  route: Name,
  input: RouteInput<Name>,
  options?: Omit<UseQueryOptions<RouteAnswer<Name>>, 'queryKey' | 'queryFn'>,
): UseQueryResult<RouteAnswer<Name>> {
  // The compiler cannot tell whether the input of a generic route is optional.
  const call = api as (route: Name, input: RouteInput<Name>) => Promise<RouteAnswer<Name>>;
  return useQuery({ queryKey: [route, input], queryFn: () => call(route, input), ...options });
}
