import { isFault } from '@crumbtrail/protocol';
import { account, PASSWORD, signIn } from '../support/accounts';
import { abandon, deal, openWindow } from '../support/matches';
import { CHEAP_HASHES } from '../support/preloads';
import { guests, request } from '../support/visitor';

export const HOUR_MS = 3_600_000;

/** No ranked prompt runs out, however slow the machine. */
export const WITH_LIMITS = {
  ...CHEAP_HASHES,
  env: {
    CRUMBTRAIL_ADMIN_PASSWORD: PASSWORD,
    CRUMBTRAIL_RANKED_MOVE_MS: '600000',
    CRUMBTRAIL_RANKED_WINDOW_MS: '60000',
  },
};
export const MODERATED = {
  ...CHEAP_HASHES,
  env: { ...WITH_LIMITS.env, CRUMBTRAIL_RATE_LIMITS: 'off', CRUMBTRAIL_TRUSTED_PROXIES: 'loopback' },
};

/** Gives the site an `admin` and a `moderator` before the enclosing suite's first test. */
export function useStaff(site) {
  beforeAll(async () => {
    site.admin = await signIn({ server: site.server, name: 'admin' });
    site.moderator = await addStaff(site);
  });
  return site;
}

export async function addStaff({ server, admin }, role = 'moderator') {
  const person = await account(server);
  await admin.ok('PUT', `/players/${person.name}/role`, { role });
  return person;
}

/** Paused first, so that no bot plays on in a leaver's seat. */
export async function pauseAndAbandon({ people, match }) {
  await people[0].call('POST', `/matches/${match}/pause`);
  await abandon(people, match);
}

export async function dispute(person, { match, seq }, text = 'I was first.') {
  return (await person.ok('POST', `/matches/${match}/disputes`, { seq, text })).id;
}

/** A finished match between these people, with an open dispute by the first. */
export async function disputedMatch(people, options = {}) {
  const dealt = await deal(people, options);
  await pauseAndAbandon(dealt);
  return { ...dealt, id: await dispute(people[0], dealt) };
}

export async function disputedByGuests(server, options = {}) {
  return disputedMatch(await guests(server, 2), options);
}

/** Ends the match, and gives what a moderator sees when `person` disputes the chain. */
export async function auditOf({ moderator }, dealt, person) {
  await pauseAndAbandon(dealt);
  return moderator.ok('GET', `/disputes/${await dispute(person, dealt)}`);
}

/** Two rivals throw a veto into one window. The loser's goes through `node`. */
export async function loseRace(server, node = server) {
  const dealt = await openWindow(server, 3);
  const [winner, loser] = dealt.rivals;
  await winner.person.send(dealt.match, request(dealt.window.id, winner.veto));
  const receipt = await loser.person.at(node).send(dealt.match, request(dealt.window.id, loser.veto));
  return { ...dealt, winner, loser, receipt: receipt.body };
}

/** A seat's findings, without the server faults that a busy machine can add to any chain. */
export function findingsOf({ findings }, seat) {
  return findings.filter((finding) => finding.seat === seat && !isFault(finding.kind));
}

export function judge(moderator, id, verdict = {}) {
  return moderator.call('POST', `/disputes/${id}/verdict`, { outcome: 'dismissed', void: false, note: '', ...verdict });
}

export function sanction(moderator, kind, person, forMs = HOUR_MS) {
  return moderator.ok('POST', '/measures', { kind, user: person.id, forMs, note: 'Be kind.' });
}

export function keepApart(moderator, one, other) {
  return moderator.call('POST', '/measures', {
    kind: 'keep-apart',
    user: one.id,
    other: other.id,
    note: 'Always allies.',
  });
}

export function dossierOf(moderator, { id }) {
  return moderator.ok('GET', `/people/${id}`);
}

export function reverse(admin, { id }) {
  return admin.ok('POST', `/measures/${id}/reversal`);
}

/** Every page of the queue. */
export async function queueOf(moderator, query = '') {
  const disputes = [];
  for (let after = ''; after !== null;) {
    const page = await moderator.ok('GET', `/disputes?${query}${after}`);
    disputes.push(...page.disputes);
    after = page.next && `&after=${page.next}`;
  }
  return disputes;
}

/** Which of these disputes the queue lists, in its order. */
export async function listedAmong(ids, moderator, query = '') {
  return (await queueOf(moderator, query)).map(({ id }) => id).filter((id) => ids.includes(id));
}

/** Plays on until so many turns have begun, and gives the event that began each. */
export async function seqsOfTurns(people, match, count) {
  for (;;) {
    const turns = (await people[0].events(match)).filter(({ type }) => type === 'TurnStarted');
    if (turns.length >= count) return turns.slice(0, count).map(({ seq }) => seq);
    const views = await Promise.all(people.map((person) => person.view(match)));
    const { seat, legal, prompt } = views.find((view) => view.legal.length > 0);
    const command = legal.find(({ type }) => type === 'draw' || type === 'pass') ?? legal[0];
    await people[seat].send(match, request(prompt.id, command));
  }
}

export async function reportsOn(moderator, { id }) {
  return (await moderator.ok('GET', '/reports')).items.filter(({ user }) => user.id === id);
}
