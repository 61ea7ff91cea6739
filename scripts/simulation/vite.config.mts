import { defineConfig } from 'vite'
import { alias } from '../aliases.mts'
import { assemblyScript } from '../assemblyscript-plugin.mts'

// The engine's kernels need the plugin, so the simulation is bundled before it is run.
export default defineConfig({
  logLevel: 'error',
  resolve: { alias },
  plugins: [assemblyScript()],
  build: {
    ssr: 'scripts/simulation/run.mts',
    outDir: '.cache/simulation',
    target: 'node20',
    rolldownOptions: { output: { entryFileNames: '[name].mjs' } }
  }
})
