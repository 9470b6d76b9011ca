import RequestQueue from 'kafkajs/src/network/requestQueue';

const schedule = RequestQueue.prototype.scheduleCheckPendingRequests;

/**
 * In kafkajs 2.2.4 every connection checks for queued requests each millisecond, for ever. Queueing a request schedules a
 * check of its own, so none is needed while the queue is empty.
 */
export function patchIdleTimer(): void {
  RequestQueue.prototype.scheduleCheckPendingRequests = function () {
    if (this.pending.length > 0) schedule.call(this);
  };
}
