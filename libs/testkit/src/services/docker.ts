import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { homedir } from 'node:os';
import { join } from 'node:path';

export const IMAGES = {
  postgres: 'postgres:15-bookworm',
  /** Apache Kafka 4.1, in the only packaging that Testcontainers' module can start. */
  kafka: 'confluentinc/cp-kafka:8.1.0',
  /** Testcontainers starts this beside any other container, to remove it afterwards. */
  reaper: 'testcontainers/ryuk:0.14.0',
};

const answers = new Map<string, boolean>();

/** Whether a Docker engine runs and, outside CI, whether it can start this image without a download. */
export function canRunImage(image: string): boolean {
  if (process.env['CRUMBTRAIL_TEST_SERVICES'] === 'installed' || !hasEngineSocket()) return false;
  const question = process.env['CI'] ? ['info'] : ['image', 'inspect', image, IMAGES.reaper];
  const answer = answers.get(image) ?? spawnSync('docker', question, { stdio: 'ignore', timeout: 10_000 }).status === 0;
  answers.set(image, answer);
  return answer;
}

/** Where Testcontainers looks. The `docker` command alone may know of an engine that it would not find. */
function hasEngineSocket(): boolean {
  const sockets = [
    '/var/run/docker.sock',
    join(process.env['XDG_RUNTIME_DIR'] ?? `/run/user/${process.getuid?.() ?? ''}`, 'docker.sock'),
    join(homedir(), '.docker', 'run', 'docker.sock'),
    join(homedir(), '.docker', 'desktop', 'docker.sock'),
  ];
  return Boolean(process.env['DOCKER_HOST']) || process.platform === 'win32' || sockets.some(existsSync);
}
