import { svelte } from '@sveltejs/vite-plugin-svelte'
import { defineConfig } from 'electron-vite'
import { alias } from './scripts/aliases.mts'
import { assemblyScript } from './scripts/assemblyscript-plugin.mts'
import { directExports } from './scripts/direct-exports-plugin.mts'

// Lists the packages in a bundle, for scripts/licenses.mjs.
const license = { fileName: 'licenses.json' }

export default defineConfig({
  main: {
    resolve: { alias },
    plugins: [assemblyScript(), directExports()],
    build: {
      // The command line runs under plain Node, which is older than Electron's.
      target: 'node20',
      license,
      rolldownOptions: {
        input: {
          index: 'src/main/index.ts',
          cli: 'src/main/cli.ts',
          'disk-thread': 'src/main/disk-thread.ts',
          'engine-thread': 'src/main/engine-thread.ts',
          'pool-thread': 'src/main/pool-thread.ts'
        },
        // One flat folder, so that any chunk finds the threads' entry files beside it.
        output: {
          chunkFileNames: '[name]-[hash].js',
          // Comments and spaces are most of the text that each start would read. Names stay, for stack traces.
          comments: false,
          minify: { compress: false, mangle: false, codegen: { removeWhitespace: true } }
        }
      }
    }
  },
  preload: { resolve: { alias } },
  renderer: {
    resolve: { alias },
    plugins: [svelte({ configFile: false })],
    // Some of Plotly's packages use Node's name for it.
    define: { global: 'globalThis' },
    build: { minify: true, license, chunkSizeWarningLimit: 1500 }
  }
})
