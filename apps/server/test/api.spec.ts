import { accountTests } from './api/accounts';
import { afterRestartTests } from './api/after-restart';
import { archiveTests } from './api/archive';
import { audienceTests } from './api/audience';
import { badInputTests } from './api/bad-input';
import { botTests } from './api/bots';
import { cardSetTests } from './api/card-sets';
import { broadcastTests } from './api/broadcast';
import { chatTests } from './api/chat';
import { clockTests } from './api/clocks';
import { commandTests } from './api/commands';
import { crossSiteTests } from './api/cross-site';
import { eveningTests } from './api/evening';
import { exampleBotTests } from './api/example-bot';
import { featuredTests } from './api/featured';
import { guestTests } from './api/guests';
import { lobbyTests } from './api/lobby';
import { openApiTests } from './api/openapi';
import { personalDataTests } from './api/personal-data';
import { previewTests } from './api/previews';
import { readingTests } from './api/reading';
import { recordTests } from './api/records';
import { remarkTests } from './api/remarks';
import { secretChoiceTests } from './api/secret-choices';
import { socketTests } from './api/socket';
import { tableTests } from './api/tables';
import { visibilityTests } from './api/visibility';
import { NO_LIMITS, onBothDatabases } from './support/databases';

// The suites share one file so that they share one server, which takes seconds to start.
onBothDatabases(NO_LIMITS, (site) => {
  describe('guests', () => guestTests(site));
  describe('accounts', () => accountTests(site));
  describe('other sites', () => crossSiteTests(site));
  describe('personal data', () => personalDataTests(site));
  describe('tables', () => tableTests(site));
  describe('an evening', () => eveningTests(site));
  describe('visibility', () => visibilityTests(site));
  describe('the lobby', () => lobbyTests(site));
  describe('chat', () => chatTests(site));
  describe('reading a match', () => readingTests(site));
  describe('commands', () => commandTests(site));
  describe('the socket', () => socketTests(site));
  describe('sending commits', () => broadcastTests(site));
  describe('bad input', () => badInputTests(site));
  describe('remarks', () => remarkTests(site));
  describe('secret choices', () => secretChoiceTests(site));
  describe('bots', () => botTests(site));
  describe('clocks', () => clockTests(site));
  describe('records', () => recordTests(site));
  describe('card sets', () => cardSetTests(site));
  describe('spectators', () => audienceTests(site));
  describe('the archive', () => archiveTests(site));
  describe('the featured match', () => featuredTests(site));
  describe('link previews', () => previewTests(site));
  describe('the OpenAPI document', () => openApiTests(site));
  describe('the example bot', () => exampleBotTests(site));

  it('has logged no fault through all of this', () => {
    expect(site.server.process.stderr).not.toMatch(/Error|not answering/);
  });

  // Last, since it stops the server.
  describe('after a restart', () => afterRestartTests(site));
});
