// `npm start` runs this before anything is installed or built, so it is JavaScript, and imports nothing.

/**
 * The error message for an unsupported version of Node, or null for a supported one.
 * @param {string} range `engines.node` of package.json: `^X.Y.Z` or `>=X.Y.Z`, joined by `||`
 * @param {string} version
 * @returns {string | null}
 */
export function nodeVersionError(range, version) {
  const lines = range.split('||').map((part) => {
    const [, sign, major, minor] = /^(\^|>=)(\d+)\.(\d+)\.0$/.exec(part.trim()) ?? [];
    if (!sign) throw new Error(`Cannot read "${part}" in engines.node`);
    return { major: Number(major), minor: Number(minor), takesLaterMajors: sign === '>=' };
  });
  const [ownMajor = 0, ownMinor = 0] = version.split('.').map(Number);
  const isSupported = lines.some(({ major, minor, takesLaterMajors }) =>
    ownMajor === major ? ownMinor >= minor : ownMajor > major && takesLaterMajors,
  );
  if (isSupported) return null;
  const choices = lines.map(({ major, minor, takesLaterMajors }) =>
    takesLaterMajors ? `${major}.${minor} and later` : `${major} from ${major}.${minor}`,
  );
  return `Crumbtrail cannot run on Node ${version}. It needs Node ${choices.join(', or ')}.`;
}
