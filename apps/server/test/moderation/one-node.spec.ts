import { settingsTests } from '../hosting/settings';
import { useServer } from '../support/databases';
import { failOnLogged } from '../support/log';
import { disputeTests } from './parts/disputes';
import { findingTests } from './parts/findings';
import { measureTests } from './parts/measures';
import { nameTests } from './parts/names';
import { staffTests } from './parts/staff';
import { MODERATED, useStaff } from './support';

const site = useStaff(useServer('embedded', MODERATED));
failOnLogged(site, /^\s+at /m);

describe('the evidence', () => findingTests(site));
describe('a dispute', () => disputeTests(site));
describe('measures', () => measureTests(site));
describe('names', () => nameTests(site));
describe('the staff', () => staffTests(site));
describe('the site’s settings', () => settingsTests(site));
