// Preloaded into a server, so that its banner is the same on any machine. Nothing connects to these addresses.
const os = require('node:os');

const holding = (address, internal = false) => [{ family: 'IPv4', address, internal }];

os.networkInterfaces = () => ({
  lo: holding('127.0.0.1', true),
  virbr0: holding('192.168.122.1'),
  eth0: holding('10.0.0.7'),
  wlan0: holding('192.168.7.7'),
});
