const pageBytes = 65_536

export interface KernelModule {
  exports: WebAssembly.Exports
  /** The address at which the module's own data ends. */
  firstFree: number
  /** Its memory, grown if need be to reach this address. A buffer given earlier does not see what is added. */
  memoryUpTo(end: number): ArrayBuffer
}

/** Starts a module of kernels, each of which has a memory of its own. */
export function instantiate(bytes: Uint8Array<ArrayBuffer>): KernelModule {
  const { exports } = new WebAssembly.Instance(new WebAssembly.Module(bytes))
  const memory = exports.memory as WebAssembly.Memory
  function memoryUpTo(end: number): ArrayBuffer {
    const missing = end - memory.buffer.byteLength
    if (missing > 0) memory.grow(Math.ceil(missing / pageBytes))
    return memory.buffer
  }
  return { exports, firstFree: memory.buffer.byteLength, memoryUpTo }
}
