import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'

const jsonAt = (path) => JSON.parse(readFileSync(path, 'utf8'))

/** What the build found in each bundle. */
const bundled = () => ['main', 'renderer'].flatMap((part) => jsonAt(`out/${part}/licenses.json`))

/** Packages that ship outside the bundles, and AssemblyScript, whose runtime is compiled into the kernels. */
const unbundled = () => [...Object.keys(jsonAt('package.json').dependencies), 'assemblyscript', 'electron']

function installed(dependency) {
  const folder = join('node_modules', dependency)
  const { name, version, license } = jsonAt(join(folder, 'package.json'))
  const notices = readdirSync(folder).filter((file) => /^(licen[cs]e|notice)/i.test(file))
  const text = notices.map((file) => readFileSync(join(folder, file), 'utf8')).join('\n')
  return { name, version, identifier: license, text }
}

/** Credits a package that names its licence and ships no copy of it. */
function authorOf(dependency) {
  const { author } = jsonAt(join('node_modules', dependency, 'package.json'))
  return author ? `By ${author.name ?? author}` : ''
}

/** The licences of the Rust crates that are compiled into wasm-xlsxwriter, which does not list them itself. */
const crateLicenses = {
  'MIT OR Apache-2.0':
    'bumpalo chrono console_error_panic_hook dlmalloc flate2 hashbrown indexmap log once_cell rust_xlsxwriter',
  MIT: 'zip',
  'Apache-2.0': 'zopfli',
  'BSL-1.0': 'lockfree-object-pool',
  Zlib: 'zlib-rs'
}

/** A crate leaves its name and version in the paths of its error messages. One that is not known stops the build. */
function cratesInXlsxWriter() {
  const wasm = readFileSync('node_modules/wasm-xlsxwriter/nodejs/wasm_xlsxwriter_bg.wasm', 'latin1')
  const lines = [...wasm.matchAll(/crates\.io-\w+\/([\w-]+)-(\d+\.\d+\.\d+)\//g)].map(([, name, version]) => {
    const identifier = Object.keys(crateLicenses).find((key) => crateLicenses[key].split(' ').includes(name))
    if (!identifier) throw new Error(`Add the licence of the Rust crate ${name} to scripts/licenses.mjs`)
    return `${name} ${version} (${identifier})`
  })
  const preface = 'Within wasm-xlsxwriter: John McNamara’s rust_xlsxwriter, and the Rust crates that it uses.'
  const others = 'The Rust standard library and wasm-bindgen (MIT OR Apache-2.0)'
  return `${preface}\nThe texts of the MIT and Apache licences are above.\n\n${[...new Set(lines.sort()), others].join('\n')}\n`
}

/** The licence of every package of which the app holds a copy. */
export function thirdPartyLicenses() {
  const sections = [...bundled(), ...unbundled().map(installed)].map(
    ({ name, version, identifier, text }) => `${name} ${version} (${identifier})\n\n${text?.trim() || authorOf(name)}\n`
  )
  const preface = 'Leverpoint includes the software below. Chromium’s own licences are in LICENSES.chromium.html.\n'
  return [preface, ...new Set(sections.sort()), cratesInXlsxWriter()].join(`\n${'-'.repeat(80)}\n\n`)
}
