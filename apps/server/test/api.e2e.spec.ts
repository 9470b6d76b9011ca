import { accountTests } from './api/accounts';
import { afterRestartTests } from './api/after-restart';
import { archiveTests } from './api/archive';
import { audienceTests } from './api/audience';
import { cardSetTests } from './api/card-sets';
import { chatTests } from './api/chat';
import { commandTests } from './api/commands';
import { presenceTests } from './api/presence';
import { rematchTests } from './api/rematches';
import { featuredTests } from './api/featured';
import { lobbyTests } from './api/lobby';
import { personalDataTests } from './api/personal-data';
import { recordTests } from './api/records';
import { secretChoiceTests } from './api/secret-choices';
import { socketTests } from './api/socket';
import { tableTests } from './api/tables';
import { NO_LIMITS, useServer } from './support/databases';
import { failOnLogged } from './support/log';
import { UP_FOR_HOURS } from './support/preloads';

// The suites of api.spec.ts in which the database matters: those with races, which the embedded database's one connection
// cannot have, and those with queries that no other suite sends to a PostgreSQL server.
const site = useServer('postgres', { ...NO_LIMITS, ...UP_FOR_HOURS });
failOnLogged(site, /Error|not answering/);

describe('accounts', () => accountTests(site));
describe('personal data', () => personalDataTests(site));
describe('tables', () => tableTests(site));
describe('changes to a table, and rematches', () => rematchTests(site));
describe('the lobby', () => lobbyTests(site));
describe('chat', () => chatTests(site));
describe('commands', () => commandTests(site));
describe('the socket', () => socketTests(site));
describe('secret choices', () => secretChoiceTests(site));
describe('records', () => recordTests(site));
describe('card sets', () => cardSetTests(site));
describe('spectators', () => audienceTests(site));
describe('the archive', () => archiveTests(site));
describe('the featured match', () => featuredTests(site));
describe('who is at a table', () => presenceTests(site));
describe('after a restart', () => afterRestartTests(site));
