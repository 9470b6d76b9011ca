import { randomUUID } from 'node:crypto';
import { Visitor } from './visitor';

export function templateOf(server, game) {
  return new Visitor(server).ok('GET', `/card-templates/${game}`);
}

export function tryUpload(person, file, query = {}) {
  const path = `/card-sets?${new URLSearchParams({ game: 'popcorn', ...query })}`;
  return person.call('POST', path, file, { 'content-type': 'text/csv' });
}

export async function upload(person, file, query = {}) {
  const { status, body } = await tryUpload(person, file, query);
  if (status !== 201) throw new Error(`The upload gave ${JSON.stringify(body)}`);
  return body;
}

/** Popcorn's house set and one more flavour, which by default no other set has. */
export async function withFlavour(server, name = randomUUID()) {
  return `${await templateOf(server, 'popcorn')}novelty,flavour,4,2,,,,${name},,,\r\n`;
}
