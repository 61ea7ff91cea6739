import { createHash } from 'node:crypto'
import { existsSync, mkdirSync, readdirSync, readFileSync } from 'node:fs'
import { dirname, join, relative } from 'node:path'
import type { Plugin } from 'vite'

const suffix = '?assemblyscript'
const cache = '.cache/kernels'
const speed = ['-O3', '--noAssert', '--uncheckedBehavior', 'always', '--runtime', 'stub', '--enable', 'simd']
/** 256 MB, about twice what any kernel takes at the limits on data. Its addresses are reserved whole, which `ulimit -v` counts. */
const mostPages = '4096'
/** No two threads share it. But growing any other kind detaches a buffer, and V8 then checks every typed array for that. */
const sharedMemory = ['--enable', 'threads', '--sharedMemory', '--maximumMemory', mostPages]
const options = [...speed, ...sharedMemory]

function hashOfFolder(folder: string): string {
  const hash = createHash('sha256').update(options.join())
  for (const name of readdirSync(folder).sort()) hash.update(name).update(readFileSync(join(folder, name)))
  return hash.digest('hex').slice(0, 16)
}

async function compile(entry: string, outFile: string): Promise<void> {
  const { default: asc } = await import('assemblyscript/asc')
  const { error, stderr } = await asc.main([relative('.', entry), '--outFile', outFile, ...options])
  if (error) throw new Error(`${error.message}\n${stderr.toString()}`)
}

/** `import bytes from './kernels/index.ts?assemblyscript'` gives the compiled WebAssembly. */
export const assemblyScript = (): Plugin => ({
  name: 'assemblyscript',
  enforce: 'pre',
  async load(id) {
    if (!id.endsWith(suffix)) return null
    const entry = id.slice(0, -suffix.length)
    const outFile = join(cache, `${hashOfFolder(dirname(entry))}.wasm`)
    mkdirSync(cache, { recursive: true })
    if (!existsSync(outFile)) await compile(entry, outFile)
    return `export default Buffer.from('${readFileSync(outFile, 'base64')}', 'base64')`
  }
})
