import { API_ROOT, type Page, type Problem, type ProblemCode, type RefusalDetails } from '@crumbtrail/protocol';

export class ApiError extends Error {
  constructor(
    readonly code: ProblemCode | 'offline',
    readonly details: RefusalDetails = {},
  ) {
    super(code);
  }
}

type Query = Readonly<Record<string, string | number | boolean | undefined>>;

export function withQuery(path: string, query: Query): string {
  const given = Object.entries(query).flatMap(([key, value]) => (value === undefined ? [] : [[key, String(value)]]));
  return given.length > 0 ? `${path}?${new URLSearchParams(given).toString()}` : path;
}

/** How routes are called. A page gives neither an origin nor a token, and is known by its cookie. */
export class Http {
  constructor(private readonly options: { readonly origin?: string; readonly token?: string } = {}) {}

  protected call<Answer>(method: string, path: string, body?: object): Promise<Answer> {
    const read = async (response: Response): Promise<Answer> =>
      (response.status === 204 ? undefined : await response.json()) as Answer;
    return this.request(method, path, body, read);
  }

  protected query<Answer>(path: string, query: Query): Promise<Answer> {
    return this.call('GET', withQuery(path, query));
  }

  protected page<Item>(path: string, after?: string, filter: Query = {}): Promise<Page<Item>> {
    return this.query(path, { ...filter, after });
  }

  protected download(path: string): Promise<Uint8Array> {
    return this.request('GET', path, undefined, async (response) => new Uint8Array(await response.arrayBuffer()));
  }

  private async request<Answer>(
    method: string,
    path: string,
    body: object | undefined,
    read: (response: Response) => Promise<Answer>,
  ): Promise<Answer> {
    const { origin = '', token } = this.options;
    const isFile = body instanceof Blob;
    const headers = {
      ...(body && { 'content-type': isFile ? 'text/csv' : 'application/json' }),
      ...(token && { authorization: `Bearer ${token}` }),
    };
    let problem: Problem;
    try {
      const response = await fetch(origin + API_ROOT + path, {
        method,
        headers,
        body: isFile ? body : body && JSON.stringify(body),
      });
      if (response.ok) return await read(response);
      problem = (await response.json()) as Problem;
    } catch {
      throw new ApiError('offline');
    }
    throw new ApiError(problem.code, problem);
  }
}
