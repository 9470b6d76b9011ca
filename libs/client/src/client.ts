import {
  API_ROOT,
  type Problem,
  type ProblemCode,
  type RefusalDetails,
  type RouteAnswer,
  type RouteInput,
  type RouteName,
} from '@crumbtrail/protocol';

export class ApiError extends Error {
  constructor(
    readonly code: ProblemCode | 'offline',
    readonly details: RefusalDetails = {},
    /** 0 if no answer came. */
    readonly status = 0,
  ) {
    super(code);
  }
}

type InputArgument<Name extends RouteName> =
  object extends RouteInput<Name> ? [input?: RouteInput<Name>] : [input: RouteInput<Name>];

/** Calls any route in the table, and throws an {@link ApiError} if that fails. */
export interface Api {
  <Name extends RouteName>(route: Name, ...input: InputArgument<Name>): Promise<RouteAnswer<Name>>;
  /** The answer unparsed, for a file or a signed document. */
  bytes<Name extends RouteName>(route: Name, ...input: InputArgument<Name>): Promise<Uint8Array>;
}

type Fields = Readonly<Record<string, string | number | boolean | undefined>>;

interface AnyInput {
  readonly params?: Fields;
  readonly query?: Fields;
  readonly body?: object;
}

interface ApiOptions {
  readonly origin?: string;
  readonly token?: string;
  /** While this is true, a page's requests go without its cookie. */
  readonly isAnonymous?: () => boolean;
  /** In place of `fetch`. */
  readonly request?: (address: string, init: RequestInit) => Promise<Response>;
}

/** A page gives neither an origin nor a token: its cookie signs it in. */
export function createApi({ origin = '', token, isAnonymous, request }: ApiOptions = {}): Api {
  const send = async <Answer>(
    route: RouteName,
    input: AnyInput,
    read: (response: Response) => Promise<Answer>,
  ): Promise<Answer> => {
    const { body } = input;
    const isFile = body instanceof Blob;
    let problem: Problem;
    try {
      const response = await (request ?? fetch)(origin + urlOf(route, input), {
        method: route.split(' ')[0],
        credentials: isAnonymous?.() ? 'omit' : 'same-origin',
        headers: {
          ...(body && { 'content-type': isFile ? 'application/octet-stream' : 'application/json' }),
          ...(token && { authorization: `Bearer ${token}` }),
        },
        body: isFile ? body : body && JSON.stringify(body),
      });
      if (response.ok) return await read(response);
      problem = (await response.json()) as Problem;
    } catch {
      throw new ApiError('offline');
    }
    throw new ApiError(problem.code, problem, problem.status);
  };
  const json = (route: RouteName, input: AnyInput = {}): Promise<unknown> =>
    send(route, input, async (response) =>
      response.status === 204 ? undefined : ((await response.json()) as unknown),
    );
  const bytes = (route: RouteName, input: AnyInput = {}): Promise<Uint8Array> =>
    send(route, input, async (response) => new Uint8Array(await response.arrayBuffer()));
  return Object.assign(json, { bytes }) as Api;
}

/** A route's address on this site, for a link. */
export function apiUrl<Name extends RouteName>(route: Name, ...[input]: InputArgument<Name>): string {
  return urlOf(route, input ?? {});
}

function urlOf(route: RouteName, { params = {}, query = {} }: AnyInput): string {
  const path = route
    .replace(/^\w+ /, API_ROOT)
    .replace(/:(\w+)/g, (_, name: string) => encodeURIComponent(params[name] ?? ''));
  const given = Object.entries(query).flatMap(([key, value]) => (value === undefined ? [] : [[key, String(value)]]));
  return given.length > 0 ? `${path}?${new URLSearchParams(given).toString()}` : path;
}
