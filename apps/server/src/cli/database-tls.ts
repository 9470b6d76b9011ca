import { messageOf } from '../platform/command-errors';

const UNKNOWN_AUTHORITY = /^((DEPTH_ZERO_)?SELF_SIGNED_CERT|UNABLE_TO_(VERIFY_LEAF_SIGNATURE|GET_ISSUER_CERT))/;
const FILE_SETTINGS = ['sslrootcert', 'sslcert', 'sslkey'];
const VERIFIED = 'sslmode=verify-full&sslrootcert=/path/to/ca.pem';

/** pg treats these modes as verify-full already, but prints a long warning unless that is spelled out. */
export function withFullVerification(url: string): string {
  if (settingsIn(url).get('uselibpqcompat') === 'true') return url;
  return url.replace(/(?<=[?&]sslmode=)(prefer|require|verify-ca)(?=&|$)/g, 'verify-full');
}

/** Advice on DATABASE_URL for a TLS error, or null for any other error. */
export function tlsAdvice(error: unknown, url: string): string | null {
  const { code = '', syscall, path } = error as NodeJS.ErrnoException;
  const message = messageOf(error);
  const settings = settingsIn(url);

  if (UNKNOWN_AUTHORITY.test(code)) {
    return settings.get('sslrootcert')
      ? 'The file in sslrootcert must hold, as PEM, the certificate of the CA that signed the server’s.'
      : `Unlike psql, Crumbtrail verifies the server’s certificate. Get your provider’s CA certificate, and put ${VERIFIED} in the query of DATABASE_URL.`;
  }
  if (code === 'ERR_TLS_CERT_ALTNAME_INVALID')
    return 'Use a host name that the certificate lists. If there is none, and the CA signs only your servers, put uselibpqcompat=true&sslmode=verify-ca beside sslrootcert in DATABASE_URL.';
  if (message.includes('does not support SSL'))
    return 'Turn TLS on at the server or, on a network that you trust, make sslmode=disable the only TLS setting in DATABASE_URL.';
  // Matches PostgreSQL's message, or a connection pooler's.
  if (/pg_hba\.conf.*(no encryption|SSL off)|(SSL|TLS).* required/.test(message))
    return `The server may demand TLS. Put ${VERIFIED} in the query of DATABASE_URL, without sslrootcert if a public CA signed its certificate.`;

  if (path === 'system') return 'To trust the public CAs, leave sslrootcert out of DATABASE_URL.';
  // An EISDIR error has no `path`.
  const files = FILE_SETTINGS.filter((name) => (code === 'EISDIR' ? settings.has(name) : settings.get(name) === path));
  if (syscall && files.length > 0) return `In DATABASE_URL, ${files.join(' and ')} must name a file that can be read.`;
  return null;
}

/** Parsed without `URL`, which rejects a Unix socket's address. */
function settingsIn(url: string): URLSearchParams {
  return new URLSearchParams(/\?(.*)/.exec(url)?.[1]);
}
