import { StoreUnavailable } from '../src';

/** A store in memory, which a test can make slow, take down, or have lose an answer. */
export class MemoryStore {
  lastOutageAt = -Infinity;
  commits = [];
  refused = [];
  offered = null;
  isDown = false;
  losesNextAnswer = false;
  delayMs = 0;

  constructor(header) {
    this.storedHeader = header;
  }

  async header(id) {
    await this.#reach();
    return id === this.storedHeader.id ? this.storedHeader : null;
  }

  async commitsFrom(_id, number) {
    const commits = this.commits.slice(number);
    await this.#reach();
    return commits;
  }

  async append(commit) {
    await this.#reach();
    if (commit.number < this.commits.length) return false;
    this.commits.push(JSON.parse(JSON.stringify(commit)));
    if (!this.losesNextAnswer) return true;
    this.losesNextAnswer = false;
    throw this.#outage();
  }

  async saveRefused(attempt) {
    await this.#reach();
    this.refused.push(attempt);
  }

  missedCommits(logs) {
    const { id } = this.storedHeader;
    return this.commitsFrom(id, logs.find(({ matchId }) => matchId === id)?.length ?? Infinity);
  }

  dueHeads({ lateByMs, idleSince, except }) {
    return this.#headIf(
      ({ matchId, at, wakeAt }) =>
        !except.includes(matchId) && (wakeAt === null ? at < idleSince : wakeAt < Date.now() - lateByMs),
    );
  }

  timedHeadsAfter(time) {
    return this.#headIf(({ at, wakeAt }) => wakeAt !== null && at > time);
  }

  async offer(handovers, at) {
    await this.#reach();
    this.offered = { handovers, at };
  }

  async claimOffersSince(time) {
    await this.#reach();
    if (!this.offered || this.offered.at < time) return [];
    const { handovers } = this.offered;
    this.offered = null;
    return handovers;
  }

  async #headIf(isWanted) {
    const head = this.commits.at(-1);
    const { matchId, number, at, wakeAt, prompt } = head;
    const heads = prompt && isWanted(head) ? [{ matchId, number, at, isTimed: wakeAt !== null }] : [];
    await this.#reach();
    return heads;
  }

  async #reach() {
    if (this.delayMs > 0) await new Promise((resolve) => setTimeout(resolve, this.delayMs));
    if (this.isDown) throw this.#outage();
  }

  #outage() {
    this.lastOutageAt = performance.now();
    return new StoreUnavailable('The store is down');
  }
}
