// Each search runs in a worker, so that neither the page nor another search waits for it. A worker
// is the page's own script, started again.
import { startEngine } from "./engine.js";

const script = globalThis.document?.currentScript?.textContent ?? "";

/** @type {string | undefined} */ let address;
/** @type {Worker | undefined} One that has finished, kept for the next search. */ let idle;
/** @type {Map<keyof Searches, Worker>} */ const working = new Map();

/** The worker's side. */
export function serveSearches() {
  const started = startEngine();
  self.onmessage = ({ data }) =>
    started
      .then((engine) => engine.search(data))
      .then((reply) => postMessage({ reply }), (error) => postMessage({ error: error.message }));
}

/** It is never answered. @param {keyof Searches} job */
export function abandon(job) {
  working.get(job)?.terminate();
  working.delete(job);
}

export const abandonSearches = () => [...working.keys()].forEach(abandon);

/** Takes the place of any search of the same job, so the last one asked for wins.
 * @template {keyof Searches} Job
 * @param {Job} job @param {Parameters<Searches[Job]>[0]} request
 * @returns {Promise<ReturnType<Searches[Job]>>}
 */
export const search = (job, request) =>
  new Promise((resolve, reject) => {
    abandon(job);
    address ??= URL.createObjectURL(new Blob([script], { type: "text/javascript" }));
    const worker = idle ?? new Worker(address);
    idle = undefined;
    working.set(job, worker);
    worker.onmessage = ({ data }) => {
      if (working.get(job) !== worker) return;
      working.delete(job);
      idle?.terminate();
      idle = worker;
      if ("error" in data) reject(new Error(data.error));
      else resolve(data.reply);
    };
    worker.onerror = () => working.get(job) === worker && reject(new Error("the search could not be started"));
    worker.postMessage({ job, ...request });
  });
