import type { Plugin } from 'vite'

const getter = /Object\.defineProperty\(exports,"([\w$]+)",\{enumerable:true,get:function\(\)\{return ([\w$]+)\}\}\)/g

/** Whether a name of a chunk is given its value where it is declared, and never another. */
function isConstant(name: string, code: string): boolean {
  const word = name.replaceAll('$', '\\$')
  const assignment = new RegExp(`(?<![\\w$.])(var |let |const )?${word}(?:[-+*/|&?]*=(?![=>])|\\+\\+|--)`, 'g')
  const assignments = [...code.matchAll(assignment)]
  return assignments.length === 0 ? code.includes(`function ${name}(`) : assignments.every(([, declared]) => declared)
}

/**
 * CommonJS chunks export through getters, in case a value changes. V8 does not inline a call through those, and loops
 * over millions of cells make several to a cell. What cannot change is exported as a plain property.
 */
export const directExports = (): Plugin => ({
  name: 'direct-exports',
  generateBundle(_, bundle) {
    for (const chunk of Object.values(bundle)) {
      if (chunk.type !== 'chunk') continue
      const { code } = chunk
      chunk.code = code.replace(getter, (whole, key, name) =>
        isConstant(name, code) ? `exports.${key}=${name}` : whole
      )
    }
  }
})
