import { readdirSync, readFileSync } from 'node:fs'
import { join, resolve } from 'node:path'
import { expect, test } from './harness'
import { listen } from './listener'
import { doMainJob } from './main-job'

/** The addresses and host names in Chromium's own log of all that its network code did since launch. */
function networkActivity(path) {
  const { constants, events } = JSON.parse(readFileSync(path, 'utf8'))
  const names = Object.fromEntries(Object.entries(constants.logEventTypes).map(([name, type]) => [type, name]))
  return events
    .filter(({ type }) =>
      /^(REQUEST_ALIVE|URL_REQUEST|HOST_RESOLVER|DNS_TRANS|TCP_CONNECT|UDP_|PAC_)/.test(names[type])
    )
    .map(({ type, params }) => `${names[type]} ${JSON.stringify(params)}`)
}

test('from launch to export, the app makes no network request', async ({ folder, launch }) => {
  const log = join(folder, 'network.json')
  const app = await launch({ args: [`--log-net-log=${log}`] })
  const attempts = []
  app.electron.context().on('request', (request) => attempts.push(request.url()))
  await doMainJob(app)
  await app.answerMessage('Don’t Save')
  await app.quit()
  expect(attempts.filter((url) => !/^(leverpoint|data|blob):/.test(url))).toEqual([])
  expect(networkActivity(log)).toEqual([])
})

test('a request that got past the filter would show in that log', async ({ folder, launch }) => {
  const log = join(folder, 'network.json')
  const app = await launch({ args: [`--log-net-log=${log}`] })
  const { url } = await listen()
  await app.electron.evaluate(({ session }, url) => {
    session.defaultSession.webRequest.onBeforeRequest(null)
    return session.defaultSession.fetch(url).catch(String)
  }, url)
  await app.quit()
  expect(networkActivity(log)).toContainEqual(expect.stringContaining(url))
})

test('the shell, the engine and the command line hold no code that opens a connection', () => {
  const folder = resolve(__dirname, '../../out/main')
  const networking =
    /\((["'])(node:)?(tls|https?|http2|dgram|dns)(\/promises)?\1\)|\b(fetch|connect|createConnection)\(|new WebSocket/
  // The cache library defines a method called fetch, and names it in a message. Neither is a call.
  const codeOf = (name) =>
    readFileSync(join(folder, name), 'utf8').replace(/fetch\(\w+,\w+=\{\}\)\{|`fetch\(\) returned/g, '')
  const files = readdirSync(folder).filter((name) => name.endsWith('.js'))
  expect(files).toContain('engine-thread.js')
  expect(files.filter((name) => networking.test(codeOf(name)))).toEqual([])
})
