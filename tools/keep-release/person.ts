import { randomInt, randomUUID } from 'node:crypto';
import { API_ROOT, type User, type View } from '@crumbtrail/protocol';
import { waitFor } from '@crumbtrail/testkit/services';

export const PASSWORD = 'plum gravel lantern';

/** Someone at the API. With no token, a spectator. */
export class Person {
  constructor(
    private readonly origin: string,
    readonly token: string | null = null,
    readonly user: User | null = null,
  ) {}

  async signInAs(as: 'accounts' | 'guests' | 'sessions', name: string): Promise<Person> {
    const { token, user } = await this.post<{ token: string; user: User }>(`/${as}`, { name, password: PASSWORD });
    return new Person(this.origin, token, user);
  }

  /** The answer's text. A refusal throws, unless its status is `tolerated`. */
  async call(method: string, path: string, body?: object, tolerated?: number): Promise<string> {
    const headers: HeadersInit = this.token === null ? {} : { authorization: `Bearer ${this.token}` };
    const response = await fetch(this.origin + API_ROOT + path, {
      method,
      headers,
      body: body instanceof Blob ? body : JSON.stringify(body),
    });
    const text = await response.text();
    if (!response.ok && response.status !== tolerated) throw new Error(`${method} ${path} gave ${text}`);
    return text;
  }

  async get<Answer>(path: string): Promise<Answer> {
    return JSON.parse(await this.call('GET', path)) as Answer;
  }

  async post<Answer>(path: string, body: object): Promise<Answer> {
    return JSON.parse(await this.call('POST', path, body)) as Answer;
  }

  /** Sends a legal command at random, if there is one. False once the match is over. */
  async move(match: string): Promise<boolean> {
    const { prompt, legal } = await this.get<View>(`/matches/${match}/view`);
    if (prompt && legal.length > 0) {
      const request = { id: randomUUID(), prompt: prompt.id, command: legal[randomInt(legal.length)] };
      await this.call('POST', `/matches/${match}/commands`, request, 409);
    }
    return prompt !== null;
  }
}

/** Resolves once the match is over and its result is recorded. */
export async function playToTheEnd(people: readonly Person[], match: string): Promise<void> {
  await waitFor('the result', async () => {
    for (const person of people) await person.move(match);
    return (await people[0]?.call('GET', `/matches/${match}/result`, undefined, 409))?.includes('"rated"');
  });
}
