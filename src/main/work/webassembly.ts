/** Starts a module of kernels, each of which has a memory of its own. */
export function instantiate(bytes: Uint8Array<ArrayBuffer>): {
  exports: WebAssembly.Exports
  memory: WebAssembly.Memory
} {
  const { exports } = new WebAssembly.Instance(new WebAssembly.Module(bytes))
  return { exports, memory: exports.memory as WebAssembly.Memory }
}
