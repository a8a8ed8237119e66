import type { Instance } from "@engine/pilec.mjs";
import { call, instantiate, type Reply, type Request } from "./call";

export interface Order {
  module: WebAssembly.Module;
  request: Request;
}

export interface Delivery {
  reply: Reply;
  memoryBytes: number;
}

let instance: Instance | undefined;

async function fill({ module, request }: Order): Promise<void> {
  instance ??= await instantiate(module);
  const reply = call(instance, request);
  postMessage({ reply, memoryBytes: instance.HEAPU8.length } satisfies Delivery);
}

addEventListener("message", (event: MessageEvent<Order>) => {
  // A rejection would not reach the page, as an error does.
  fill(event.data).catch(reportError);
});
