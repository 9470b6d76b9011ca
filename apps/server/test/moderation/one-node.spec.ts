import { settingsTests } from '../hosting/settings';
import { blockTests } from '../people/blocks';
import { headToHeadTests } from '../people/head-to-head';
import { invitationTests } from '../people/invitations';
import { onlineTests } from '../people/online';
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
describe('who is online', () => onlineTests(site));
describe('an invitation to a table', () => invitationTests(site));
describe('a block', () => blockTests(site));
describe('a record against a player', () => headToHeadTests(site));
describe('the site’s settings', () => settingsTests(site));
