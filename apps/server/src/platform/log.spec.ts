import { configureLog, logError } from './log';
import { readSettings } from './settings';
import { newToken } from './tokens';

const token = newToken();
const ENV = { DATABASE_URL: 'postgres://ada:cellar%2Fdoor@db/cards', KAFKA_SASL_PASSWORD: 'say "friend"' };

afterEach(() => jest.restoreAllMocks());

describe.each(['text', 'json'])('a fault, as %s', (format) => {
  it.each([
    ['cellar', new Error(`Cannot use ${ENV.DATABASE_URL}`)],
    ['cellar', new Error('Wrong password cellar/door')],
    ['friend', new Error(`Wrong password ${ENV.KAFKA_SASL_PASSWORD}`)],
    ['other', new Error('Cannot use https://bob:other@host/')],
    [token, new Error(`Unknown ${token}`)],
    ['truffle', new SyntaxError(`Unexpected token 'x', "["truffle"x" is not valid JSON`)],
    ['truffle', Object.assign(new Error('invalid input syntax for type integer: "truffle"'), { code: '22P02' })],
  ])('hides the secret in message %#', (secret, error) => {
    jest.spyOn(process, 'on').mockReturnThis();
    const write = jest.spyOn(process.stderr, 'write').mockReturnValue(true);
    configureLog(readSettings({}, { ...ENV, CRUMBTRAIL_LOG_FORMAT: format }).log);
    logError(error);
    const [[line]] = write.mock.calls;
    expect(line).toMatch(/\[hidden\][^]*log\.spec\.ts/);
    expect(line).not.toContain(secret);
  });
});
