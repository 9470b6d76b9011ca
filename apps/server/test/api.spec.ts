import { badInputTests } from './api/bad-input';
import { botTests } from './api/bots';
import { clockTests } from './api/clocks';
import { commandTests } from './api/commands';
import { guestTests } from './api/guests';
import { readingTests } from './api/reading';
import { remarkTests } from './api/remarks';
import { secretChoiceTests } from './api/secret-choices';
import { socketTests } from './api/socket';
import { tableTests } from './api/tables';
import { NO_LIMITS, onBothDatabases } from './support/databases';

// The suites share one file so that they share one server: a new embedded database takes ten seconds to set up.
onBothDatabases(NO_LIMITS, (site) => {
  describe('guests', () => guestTests(site));
  describe('tables', () => tableTests(site));
  describe('reading a match', () => readingTests(site));
  describe('commands', () => commandTests(site));
  describe('the socket', () => socketTests(site));
  describe('bad input', () => badInputTests(site));
  describe('remarks', () => remarkTests(site));
  describe('secret choices', () => secretChoiceTests(site));
  describe('bots', () => botTests(site));
  describe('clocks', () => clockTests(site));

  it('has logged no fault through all of this', () => {
    expect(site.server.process.stderr).not.toMatch(/Error|not answering/);
  });
});
