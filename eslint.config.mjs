import js from '@eslint/js'
import svelte from 'eslint-plugin-svelte'
import { defineConfig } from 'eslint/config'
import globals from 'globals'
import ts from 'typescript-eslint'

// Imports point one way: a folder may import only from the layers listed before its own.
const layers = [
  ['work'],
  ['stats', 'import'],
  ['bills', 'regression'],
  ['study'],
  ['report', 'project'],
  ['engine'],
  ['shell', 'cli']
]

const forbid = (files, group, message) => ({
  files,
  rules: { 'no-restricted-imports': ['error', { patterns: [{ group, message }] }] }
})

// Above `regression`, code speaks of customers: it may not assume that each has one row, or reach the rows at all.
const aboveRegression = layers.slice(3).flat()
const rowModules = ['basis', 'covariance', 'deletion-path', 'downdate', 'influence', 'passes', 'qr', 'refit']
const seamMessage = 'Ask the regression or its fit (src/main/regression), which speak of customers.'
const seamRule = {
  files: aboveRegression.map((folder) => `src/main/${folder}/**`),
  rules: {
    '@typescript-eslint/no-restricted-imports': [
      'error',
      {
        patterns: [
          { group: rowModules.map((name) => `@main/stats/${name}`), message: seamMessage },
          {
            group: ['errors', 'greedy-deletion', 'robust/robust-fit'].map((name) => `@main/stats/${name}`),
            allowTypeImports: true,
            message: seamMessage
          }
        ]
      }
    ],
    'no-restricted-properties': [
      'error',
      ...['basis', 'influence'].map((property) => ({ property, message: seamMessage }))
    ]
  }
}

const layerRules = layers.flatMap((layer, depth) =>
  layer.map((folder) => {
    const others = layers.slice(depth).flat()
    const above = others.filter((other) => other !== folder).flatMap((other) => [`@main/${other}/*`, `../${other}/*`])
    const electron = folder === 'shell' ? [] : ['electron']
    return forbid([`src/main/${folder}/**`], [...above, ...electron, '@renderer/*'], 'See docs/architecture.md.')
  })
)

export default defineConfig(
  { ignores: ['out', 'dist', '.cache', 'test-results'] },
  js.configs.recommended,
  ts.configs.strict,
  svelte.configs.recommended,
  { languageOptions: { globals: { ...globals.node, ...globals.browser } } },
  { files: ['**/*.svelte', '**/*.svelte.ts'], languageOptions: { parserOptions: { parser: ts.parser } } },
  { rules: { '@typescript-eslint/no-unused-vars': ['error', { ignoreRestSiblings: true, argsIgnorePattern: '^_' }] } },
  {
    files: ['src/**'],
    rules: { '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }] }
  },
  { files: ['test/**'], rules: { '@typescript-eslint/no-non-null-assertion': 'off' } },
  layerRules,
  {
    files: ['src/renderer/**'],
    ignores: ['src/renderer/state/exports.ts'],
    rules: {
      'no-restricted-syntax': [
        'error',
        {
          selector:
            'CallExpression > Literal.arguments:first-child[value=/^(copy|exportBytes|exportQuery|exportPdf)$/]',
          message: 'What leaves the window goes through state/exports.ts, which holds the gate.'
        }
      ]
    }
  },
  seamRule,
  forbid(['src/renderer/**'], ['@main/*', '**/main/**', 'electron', 'node:*'], 'The renderer imports only shared.'),
  forbid(
    ['src/shared/**'],
    ['@main/*', '@renderer/*', 'electron', 'node:*'],
    'Shared code imports no process of the app.'
  )
)
