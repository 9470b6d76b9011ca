import { setImmediate as nextTurn } from 'node:timers/promises';
import { logError } from '../log';
import type { RateLimit } from '../rate-limit';
import { Fifo } from './fifo';

/** Whose work a task is. */
export interface Sender {
  readonly address: string;
  /** Tells apart those who share an address, such as by their token and their route. */
  readonly lane: string;
  /** Is charged the milliseconds that each task takes. A lane that has overspent waits until it has earned them back. */
  readonly budget?: RateLimit;
}

export interface QueueOptions {
  /** How long it may keep the thread before sockets and timers get their turn. */
  readonly sliceMs: number;
  /** How many tasks may be under way at once. */
  readonly perLane?: number;
  readonly perAddress?: number;
  readonly inAll?: number;
  /** A task that takes longer is waiting and not working, so it gives up its place and is charged no more. */
  readonly longestTurnMs?: number;
}

/** A task that returns a promise counts as running until that settles. */
type Task = () => Promise<unknown> | undefined;

/** A lane holds tasks, and an address holds lanes. */
class Line<Item> {
  readonly waiting = new Fifo<Item>();
  underWay = 0;
  isInLine = false;

  constructor(
    readonly key: string,
    private readonly most = Infinity,
  ) {}

  get isIdle(): boolean {
    return this.underWay === 0 && this.waiting.isEmpty;
  }

  /** Joins the back of its parent's queue, if it has a task that it may start. */
  lineUp(parent: Fifo<this>): void {
    if (this.isInLine || this.waiting.isEmpty || this.underWay >= this.most) return;
    this.isInLine = true;
    parent.push(this);
  }
}

class Lane extends Line<Task> {
  budget: RateLimit | undefined;
}

class Address extends Line<Lane> {
  readonly lanes = new Map<string, Lane>();
}

/** Starts tasks round-robin by address, and within an address by lane, so that a flood waits only behind itself. */
export class FairQueue {
  private readonly addresses = new Map<string, Address>();
  private readonly waiting = new Fifo<Address>();
  private underWay = 0;
  private spentMs = 0;
  private isRunning = false;

  constructor(private readonly options: QueueOptions) {}

  /** A lane's tasks start in the order in which they were added. */
  add(sender: Sender, task: Task): void {
    const { perAddress, perLane } = this.options;
    let address = this.addresses.get(sender.address);
    if (!address) this.addresses.set(sender.address, (address = new Address(sender.address, perAddress)));
    let lane = address.lanes.get(sender.lane);
    if (!lane) address.lanes.set(sender.lane, (lane = new Lane(sender.lane, perLane)));
    lane.budget = sender.budget;
    lane.waiting.push(task);
    this.update(address, lane);
  }

  /** As {@link add}, for a caller who needs the task's outcome. */
  run<Result>(sender: Sender, task: () => Promise<Result> | Result): Promise<Result> {
    return new Promise((resolve, reject) => {
      const attempt = async (): Promise<Result> => task();
      this.add(sender, () => attempt().then(resolve, reject));
    });
  }

  private update(address: Address, lane: Lane): void {
    lane.lineUp(address.waiting);
    address.lineUp(this.waiting);
    if (lane.isIdle) address.lanes.delete(lane.key);
    if (address.lanes.size === 0) this.addresses.delete(address.key);
    if (this.isRunning || !this.hasWork) return;
    this.isRunning = true;
    queueMicrotask(() => void this.work());
  }

  private get hasWork(): boolean {
    return !this.waiting.isEmpty && this.underWay < (this.options.inAll ?? Infinity);
  }

  private async work(): Promise<void> {
    while (this.hasWork) {
      if (this.spentMs > this.options.sliceMs) {
        await nextTurn();
        this.spentMs = 0;
      }
      const startedAt = performance.now();
      this.startNext(startedAt);
      // A tick comes only once the promises have run out, so this also times all that the task does before it must wait.
      await new Promise((resolve) => process.nextTick(resolve));
      this.spentMs += performance.now() - startedAt;
    }
    this.isRunning = false;
  }

  private startNext(startedAt: number): void {
    const address = this.waiting.shift();
    const lane = address?.waiting.shift();
    const task = lane?.waiting.shift();
    if (!address || !lane || !task) return;
    address.isInLine = lane.isInLine = false;
    try {
      const done = task();
      if (done) this.holdPlace(address, lane, done, startedAt);
    } catch (error) {
      logError(error);
    }
    this.update(address, lane);
  }

  private holdPlace(address: Address, lane: Lane, done: Promise<unknown>, startedAt: number): void {
    const { longestTurnMs = Infinity } = this.options;
    this.underWay++;
    address.underWay++;
    lane.underWay++;
    let hasEnded = false;
    const freeLane = (): void => {
      lane.underWay--;
      this.update(address, lane);
    };
    const end = (): void => {
      if (hasEnded) return;
      hasEnded = true;
      clearTimeout(timer);
      this.underWay--;
      address.underWay--;
      const tookMs = Math.min(performance.now() - startedAt, longestTurnMs);
      const restMs = lane.budget?.spend(`${address.key} ${lane.key}`, tookMs) ?? 0;
      if (restMs === 0) return freeLane();
      setTimeout(freeLane, restMs).unref();
      this.update(address, lane);
    };
    const timer = longestTurnMs === Infinity ? undefined : setTimeout(end, longestTurnMs);
    done.then(end, (error: unknown) => {
      logError(error);
      end();
    });
  }
}
