// What engine/build.sh makes.
declare module "@engine/pilec.mjs" {
  export interface Instance {
    ccall(name: "CallPilec", result: "string", types: ["string"], values: [string]): string;
    HEAPU8: Uint8Array;
  }

  export default function create(options: {
    locateFile: (name: string) => string;
    instantiateWasm: (
      imports: WebAssembly.Imports,
      receive: (instance: WebAssembly.Instance) => void,
    ) => unknown;
  }): Promise<Instance>;
}
