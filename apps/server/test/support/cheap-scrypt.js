// Preloaded into a server. A password's hash takes a quarter of a second by design, and the tests make hundreds.
const crypto = require('node:crypto');

const { scrypt } = crypto;
crypto.scrypt = (password, salt, length, cost, done) => scrypt(password, salt, length, { ...cost, N: 2 ** 8 }, done);
