/** A plain `npm test` outside CI. It leaves out what needs a browser, a database server or a broker, even where they are installed. */
export const IS_QUICK_RUN = process.env['CRUMBTRAIL_TESTS'] === 'quick';
