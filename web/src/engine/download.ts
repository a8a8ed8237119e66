import address from "@engine/pilec.wasm?url";

let compiled: Promise<WebAssembly.Module> | undefined;

// Not compileStreaming, which depends on the host's knowing the type of a .wasm file.
async function fetchAndCompile(): Promise<WebAssembly.Module> {
  const response = await fetch(address);
  return WebAssembly.compile(await response.arrayBuffer());
}

/** Fetched once and shared by all workers. After a failure, the next call tries again. */
export function solverModule(): Promise<WebAssembly.Module> {
  compiled ??= fetchAndCompile().catch((error: unknown) => {
    compiled = undefined;
    throw error;
  });
  return compiled;
}
