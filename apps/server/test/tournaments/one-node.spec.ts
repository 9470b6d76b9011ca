import { MODERATED, useStaff } from '../moderation/support';
import { useServer } from '../support/databases';
import { failOnLogged } from '../support/log';
import { calendarTests } from './parts/calendar';
import { enteringTests } from './parts/entering';
import { leagueTests } from './parts/leagues';
import { organisingTests } from './parts/organising';
import { roundTests } from './parts/rounds';

const site = useStaff(useServer('embedded', MODERATED));
failOnLogged(site, /Error/);

describe('a tournament', () => enteringTests(site));
describe('a round', () => roundTests(site));
describe('an organiser', () => organisingTests(site));
describe('the calendar', () => calendarTests(site));
describe('a league', () => leagueTests(site));
