import { createHash, randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { existsSync, lstatSync, mkdirSync, readdirSync, realpathSync, rmSync, symlinkSync, unlinkSync } from 'node:fs';
import { readdir } from 'node:fs/promises';
import { connect, createServer, type Server, type Socket } from 'node:net';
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
type OnCaller = (socket: Socket) => void;

/**
 * PGlite lets two processes open one folder, and then loses commits silently. Node has no file locks, and a process id
 * can be reused, so the lock is a listening socket: the kernel ends it with its process, however that dies.
 */
export async function lockFolder(folder: string, onCaller: OnCaller = (socket) => socket.destroy()): Promise<Unlock> {
  const unlock = await (process.platform === 'win32' ? claimPipe : claimInOrBeside)(folder, onCaller);
  if (!unlock) throw new FolderInUse(folder);
  return unlock;
}

/** Connects to the process that holds the folder's lock, if one does and this user may. */
export async function callHolder(folder: string): Promise<Socket | null> {
  if (!existsSync(folder)) return null;
  if (process.platform === 'win32') return call(pipeOf(folder));
  // Anybody could have made the fallback, to hear what callers say.
  const isFallbackOurs = lstatSync(fallbackOf(folder), { throwIfNoEntry: false })?.uid === process.getuid?.();
  for (const place of isFallbackOurs ? [folder, fallbackOf(folder)] : [folder])
    for (const name of await readdir(place).then(claimsAmong, () => [])) {
      const socket = await withShortPath(place, (path) => call(join(path, name)));
      if (socket) return socket;
    }
  return null;
}

function lockNameOf(folder: string): string {
  return `crumbtrail-${createHash('sha256').update(realpathSync.native(folder)).digest('hex').slice(0, 16)}`;
}

function pipeOf(folder: string): string {
  return `\\\\.\\pipe\\${lockNameOf(folder)}`;
}

function fallbackOf(folder: string): string {
  return join(tmpdir(), lockNameOf(folder));
}

function claimsAmong(names: readonly string[]): string[] {
  return names.filter((name) => CLAIM.test(name));
}

async function claimPipe(folder: string, onCaller: OnCaller): Promise<Unlock | null> {
  try {
    const pipe = await listen(pipeOf(folder), onCaller);
    return () => pipe.close();
  } catch (error) {
    if (codeOf(error) === 'EADDRINUSE') return null;
    throw error;
  }
}

/** A socket in the folder is seen even from another container. Some drives cannot hold one, such as Windows' in WSL. */
async function claimInOrBeside(folder: string, onCaller: OnCaller): Promise<Unlock | null> {
  try {
    return await withShortPath(folder, (path) => claim(folder, path, onCaller));
  } catch (error) {
    if (!SOCKETS_UNSUPPORTED.has(codeOf(error))) throw error;
    const fallback = fallbackOf(folder);
    mkdirSync(fallback, { recursive: true, mode: 0o700 });
    return claim(fallback, fallback, onCaller);
  }
}

/** Each process listens first and looks for others second, so two that start together cannot both win. */
async function claim(folder: string, shortPath: string, onCaller: OnCaller): Promise<Unlock | null> {
  const ours = `lock-${randomName()}`;
  const socket = await listen(join(shortPath, ours), onCaller);
  const unlock = (): void => {
    socket.close();
    try {
      rmSync(join(folder, ours), { force: true });
    } catch {
      // The disk has failed. A claim that nobody listens on holds nothing, and the next start removes it.
    }
  };
  for (const other of claimsAmong(readdirSync(folder)).filter((name) => name !== ours)) {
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

async function listen(path: string, onCaller: OnCaller): Promise<Server> {
  const server = createServer((socket) => onCaller(closingQuietly(socket))).unref();
  await once(server.listen(path), 'listening');
  return server;
}

async function call(path: string): Promise<Socket | null> {
  const socket = closingQuietly(connect(path));
  return once(socket, 'connect').then(
    () => socket,
    () => null,
  );
}

/** A socket that breaks also closes, which is all that either end needs to know. */
function closingQuietly(socket: Socket): Socket {
  return socket.on('error', () => undefined);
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
