import { signal } from "@preact/signals";
import type { Reply, Request } from "./call";
import { solverModule } from "./download";
import type { Delivery, Order } from "./worker";
// Inlined, so that replacing a stopped worker needs no network.
import SolverWorker from "./worker?worker&inline";

/** Two, so that a slow task does not hold up the rules or the map. */
const MAX_WORKERS = 2;
/** WebAssembly's memory never shrinks, so a worker that has grown past this is replaced. */
const MAX_IDLE_BYTES = 64 << 20;

export type Mishap = "stopped" | "crashed" | "unavailable";
export type Outcome<Output = unknown> = Reply<Output> | Mishap;

interface Job {
  request: Request;
  finish: (outcome: Outcome) => void;
  worker?: Worker;
}

/** Unfinished, oldest first. */
const jobs = new Set<Job>();
const idle: Worker[] = [];

export const busy = signal(false);

function settle(job: Job, outcome: Outcome, keepWorker = false): void {
  if (!jobs.delete(job)) return;
  if (keepWorker && job.worker) idle.push(job.worker);
  else job.worker?.terminate();
  busy.value = jobs.size > 0;
  job.finish(outcome);
  if (jobs.size > 0) startWaitingJobs();
}

function start(job: Job, module: WebAssembly.Module): void {
  const worker = idle.pop() ?? new SolverWorker();
  job.worker = worker;
  worker.onmessage = ({ data }: MessageEvent<Delivery>) =>
    settle(job, data.reply, data.memoryBytes <= MAX_IDLE_BYTES);
  worker.onerror = (event) => {
    event.preventDefault();
    settle(job, "crashed");
  };
  worker.onmessageerror = () => settle(job, "crashed");
  worker.postMessage({ module, request: job.request } satisfies Order);
}

function startWaitingJobs(): void {
  solverModule()
    .then((module) => {
      for (const job of [...jobs].slice(0, MAX_WORKERS)) if (!job.worker) start(job, module);
    })
    .catch(() => settleAll("unavailable"));
}

function settleAll(mishap: Mishap): void {
  for (const job of jobs) settle(job, mishap);
}

/** Runs the command in a worker. Returns a function that abandons it, with no call of `finish`. */
export function submit(request: Request, finish: (outcome: Outcome) => void): () => void {
  const job: Job = { request, finish };
  jobs.add(job);
  busy.value = true;
  startWaitingJobs();
  return () => {
    job.finish = () => undefined;
    settle(job, "stopped");
  };
}

export function stopAll(): void {
  settleAll("stopped");
}
