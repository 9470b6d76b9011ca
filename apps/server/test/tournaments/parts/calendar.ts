import { accounts } from '../../ranked/support';
import { account } from '../../support/accounts';
import { expectProblem, Visitor } from '../../support/visitor';
import { HOUR_MS, leagueRequest, Night, openNight } from '../support';

const DAY_MS = 24 * HOUR_MS;

/** Reads a feed by RFC 5545, strictly, and with none of the code that wrote it. */
function parse(text) {
  const lines = text.split('\r\n');
  expect(lines.filter((line) => Buffer.byteLength(line) > 75 || /[\r\n\uFFFD]/.test(line))).toEqual([]);
  expect([lines[0], ...lines.slice(-2)]).toEqual(['BEGIN:VCALENDAR', 'END:VCALENDAR', '']);
  const calendar = { events: [] };
  let open = calendar;
  for (const line of text.replaceAll('\r\n ', '').trim().split('\r\n')) {
    const [, name, value] = /^([A-Z-]+)(?:;[^:]+)?:((?:[^\\;,]|\\[\\;,n])*)$/.exec(line);
    if (line === 'BEGIN:VEVENT') calendar.events.push((open = {}));
    else if (line === 'END:VEVENT') open = calendar;
    else open[name] = value.replace(/\\(.)/g, (_, escaped) => (escaped === 'n' ? '\n' : escaped));
  }
  return calendar;
}

/** NaN unless it is in UTC. */
const timeOf = (stamp) => Date.parse(stamp.replace(/^(....)(..)(..T..)(..)(..Z)$/, '$1-$2-$3:$4:$5'));

export function calendarTests(site) {
  async function feed(query = '') {
    const response = await fetch(`${site.server.origin}/api/v1/calendar.ics${query}`);
    expect([response.status, response.headers.get('content-type')]).toEqual([200, 'text/calendar; charset=utf-8']);
    return parse(await response.text());
  }

  it('gives a league’s nights in UTC, through a change of summer time', async () => {
    const organiser = await account(site.server);
    // Two seasons in a row cover a year, so one of them has a change whatever today is.
    const hoursBySeason = [];
    for (const days of [7, 182]) {
      const firstNight = `${new Date(Date.now() + days * DAY_MS).toISOString().slice(0, 10)}T20:30`;
      const request = leagueRequest({ firstNight, timeZone: 'Europe/Warsaw', nights: 26 });
      const { events } = await feed(`?league=${(await organiser.ok('POST', '/leagues', request)).id}`);
      const local = events.map(({ DTSTART }) =>
        new Date(timeOf(DTSTART)).toLocaleTimeString('en-GB', { timeZone: 'Europe/Warsaw' }),
      );
      expect(local).toEqual(Array(26).fill('20:30:00'));
      expect(new Set(events.map(({ UID }) => UID)).size).toBe(26);
      expect(events[25].SUMMARY).toBe('Friday, night 26 of 26');
      hoursBySeason.push([...new Set(events.map(({ DTSTART }) => DTSTART.slice(9)))].sort());
    }
    expect(hoursBySeason).toContainEqual(['183000Z', '193000Z']);
  });

  it('keeps a name as text, and an event’s id through a cancellation and the name’s removal', async () => {
    const name = `END:VEVENT;a,b\\n<b>${'🐑ż'.repeat(20)}`;
    const night = await openNight(site.server, 0, { name, rounds: 3, checkInMs: 60_000, breakMs: 120_000 });
    const [query, url] = [`?tournament=${night.id}`, `${site.server.origin}/tournament/${night.id}`];
    const before = await feed(query);
    expect(before).toMatchObject({
      ...{ VERSION: '2.0', NAME: `${name} · Crumbtrail` },
      events: [{ SUMMARY: name, STATUS: 'CONFIRMED', URL: url, DESCRIPTION: `Popcorn Sheep, 3 rounds.\n${url}` }],
    });
    const [{ UID, DTSTART, DTEND, SEQUENCE }] = before.events;
    expect(timeOf(DTSTART) / 1000).toBe(Math.floor((await night.read()).startsAt / 1000));
    expect(timeOf(DTEND) - timeOf(DTSTART)).toBe(52 * 60_000);

    await night.organiser.ok('POST', `${night.path}/cancel`);
    await site.moderator.ok('DELETE', `${night.path}/name`);
    const { events } = await feed(query);
    expect(events).toMatchObject([{ UID, DTSTART, STATUS: 'CANCELLED', SUMMARY: 'Popcorn Sheep tournament' }]);
    expect(Number(events[0].SEQUENCE)).toBeGreaterThan(Number(SEQUENCE));
  });

  it('gives the site’s recent and coming nights, and at most 50 for one organiser', async () => {
    const [busy, ...people] = await accounts(site.server, 3);
    const far = await openNight(site.server, 0, { inMs: 100 * DAY_MS });
    const leagues = [];
    for (let count = 0; count < 5; count++)
      leagues.push(await busy.ok('POST', '/leagues', leagueRequest({ name: 'Busy', nights: 12, rated: true })));
    const played = new Night(leagues[0].next.id, busy);
    await played.enter(...people);
    await played.concede(await played.start());
    const { endedAt } = await played.until(({ status }) => status === 'finished');

    const { events } = await feed();
    const eventFor = ({ id }) => events.find(({ URL }) => URL.endsWith(id));
    expect(events.filter(({ SUMMARY }) => SUMMARY.startsWith('Busy'))).toHaveLength(50);
    expect([eventFor(far), eventFor(leagues[1].nights[11])]).toEqual([undefined, undefined]);
    expect(Math.abs(timeOf(eventFor(played).DTEND) - endedAt)).toBeLessThan(61_000);
  });

  it.each([
    ['league=none', 404, 'not-found'],
    ['tournament=none', 404, 'not-found'],
    ['league=%00', 400, 'malformed'],
    ['league=a&tournament=b', 400, 'malformed'],
  ])('refuses ?%s', async (query, status, code) =>
    expectProblem(await new Visitor(site.server).call('GET', `/calendar.ics?${query}`), status, code),
  );
}
