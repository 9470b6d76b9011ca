import { isDeepStrictEqual } from 'node:util';
import { isFile, problem, ROUTES, statusOf } from '@crumbtrail/protocol/routes';

const PATTERNS = Object.entries(ROUTES).map(([name, route]) => [
  new RegExp(`^${name.replace(/:\w+/g, '[^/]+')}$`),
  route,
]);

/** Throws unless an answer has the status and exactly the fields that the route table declares. */
export function checkAnswer(method, path, { status, body }) {
  const name = `${method} ${path.replace('/../..', '').split('?')[0]}`;
  const [, route] = PATTERNS.find(([pattern]) => pattern.test(name)) ?? [];
  if (!route || status === 304) return;
  if (status < 400 && status !== statusOf(route)) throw new Error(`${name} gave ${status}, not ${statusOf(route)}`);
  const schema = status < 400 ? route.answer : problem;
  if (!schema || isFile(schema)) return;
  // Parsing drops a field that is not declared.
  const { data, error } = schema.safeParse(body);
  if (error || !isDeepStrictEqual(data, body))
    throw new Error(`${name} breaks its schema (${error?.message ?? 'an undeclared field'}): ${JSON.stringify(body)}`);
}
