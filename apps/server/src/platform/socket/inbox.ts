import type { WebSocket } from 'ws';
import type { Sender } from '../scheduling/fair-queue';
import { Fifo } from '../scheduling/fifo';
import type { Queues } from '../scheduling/queues';

/** With more frames waiting the socket is not read, and with more tasks waiting no frame is. */
const MAX_WAITING = { frames: 8, tasks: 32 };

type ReadFrame = () => Promise<void> | undefined;

/** One socket's frames and tasks that wait for their turn. A client that sends faster is held back by TCP. */
export class Inbox {
  private readonly frames = new Fifo<ReadFrame>();
  private isFrameQueued = false;
  private lastTask: Promise<void> = Promise.resolve();
  private waitingTasks = 0;

  constructor(
    private readonly socket: WebSocket,
    private readonly queues: Queues,
    private readonly sender: Sender,
  ) {}

  addFrame(read: ReadFrame): void {
    this.frames.push(read);
    this.advance();
  }

  /** Tasks run one at a time, in order, and `onError` hears of those that fail. */
  addTask(sender: Sender, task: () => Promise<void> | void, onError: (error: unknown) => void): void {
    this.waitingTasks++;
    this.lastTask = this.lastTask
      .then(() => this.queues.requests.run(sender, task))
      .catch(onError)
      .finally(() => {
        this.waitingTasks--;
        this.advance();
      });
  }

  private advance(): void {
    const { frames, socket } = this;
    if (frames.length > MAX_WAITING.frames) socket.pause();
    else if (socket.isPaused) socket.resume();
    if (this.isFrameQueued || frames.isEmpty || this.waitingTasks > MAX_WAITING.tasks) return;
    this.isFrameQueued = true;
    this.queues.moves.add(this.sender, this.readFrame);
  }

  private readonly readFrame: ReadFrame = () => {
    const read = this.frames.shift();
    this.isFrameQueued = false;
    this.advance();
    return read?.();
  };
}
