import { createHash, randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { mkdirSync, readdirSync, realpathSync, rmSync, symlinkSync, unlinkSync } from 'node:fs';
import { connect, createServer, type Server } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { codeOf } from '../outage';

const CLAIM = /^lock-[0-9a-f]{12}$/;
/** A socket's path is cut short, silently, at about 104 bytes. This leaves room for a claim's name. */
const MAX_FOLDER_BYTES = 80;
const SOCKETS_UNSUPPORTED = new Set(['ENOTSUP', 'EOPNOTSUPP', 'EPERM', 'EINVAL']);

export class FolderInUse extends Error {
  constructor(folder: string) {
    super(`Another Crumbtrail is using ${folder}. Stop it first, or choose another folder with --data.`);
  }
}

type Unlock = () => void;

/**
 * PGlite lets two processes open one folder, and then loses commits silently. Node has no file locks, and a process id
 * can be reused, so the lock is a listening socket: the kernel ends it with its process, however that dies.
 */
export async function lockFolder(folder: string): Promise<Unlock> {
  const name = `crumbtrail-${createHash('sha256').update(realpathSync.native(folder)).digest('hex').slice(0, 16)}`;
  const unlock = await (process.platform === 'win32' ? claimPipe(name) : claimInOrBeside(folder, name));
  if (!unlock) throw new FolderInUse(folder);
  return unlock;
}

async function claimPipe(name: string): Promise<Unlock | null> {
  try {
    const pipe = await listen(`\\\\.\\pipe\\${name}`);
    return () => pipe.close();
  } catch (error) {
    if (codeOf(error) === 'EADDRINUSE') return null;
    throw error;
  }
}

/** A socket in the folder is seen even from another container. Some drives cannot hold one, such as Windows' in WSL. */
async function claimInOrBeside(folder: string, name: string): Promise<Unlock | null> {
  try {
    return await withShortPath(folder, (path) => claim(folder, path));
  } catch (error) {
    if (!SOCKETS_UNSUPPORTED.has(codeOf(error))) throw error;
    const fallback = join(tmpdir(), name);
    mkdirSync(fallback, { recursive: true, mode: 0o700 });
    return claim(fallback, fallback);
  }
}

/** Each process listens first and looks for others second, so two that start together cannot both win. */
async function claim(folder: string, shortPath: string): Promise<Unlock | null> {
  const ours = `lock-${randomName()}`;
  const socket = await listen(join(shortPath, ours));
  const unlock = (): void => {
    socket.close();
    try {
      rmSync(join(folder, ours), { force: true });
    } catch {
      // The disk has failed. A claim that nobody listens on holds nothing, and the next start removes it.
    }
  };
  for (const other of readdirSync(folder).filter((name) => CLAIM.test(name) && name !== ours)) {
    if (await isListening(join(shortPath, other))) {
      unlock();
      return null;
    }
    rmSync(join(folder, other), { force: true });
  }
  return unlock;
}

async function withShortPath<Result>(folder: string, use: (path: string) => Promise<Result>): Promise<Result> {
  if (Buffer.byteLength(folder) <= MAX_FOLDER_BYTES) return use(folder);
  const link = join(tmpdir(), `crumbtrail-${randomName()}`);
  symlinkSync(realpathSync(folder), link);
  try {
    return await use(link);
  } finally {
    unlinkSync(link);
  }
}

async function listen(path: string): Promise<Server> {
  const server = createServer((client) => client.destroy()).unref();
  await once(server.listen(path), 'listening');
  return server;
}

/** An error other than a refusal counts as a listener. */
async function isListening(path: string): Promise<boolean> {
  const client = connect(path);
  try {
    await once(client, 'connect');
    return true;
  } catch (error) {
    return !['ECONNREFUSED', 'ENOENT', 'ENOTSOCK'].includes(codeOf(error));
  } finally {
    client.destroy();
  }
}

function randomName(): string {
  return randomBytes(6).toString('hex');
}
