import { contextBridge, ipcRenderer, webFrame, webUtils } from 'electron'
import type { Bridge, Calls } from '@shared/ipc'
import type { Outcome } from '@shared/problems'

/** A copy event carries text and HTML together, and needs no permission. */
async function copy({ text, html }: Parameters<Calls['copy']>[0]): Promise<Outcome<boolean>> {
  // The click's leave to copy runs out after five seconds, and a query can take longer. This renews it.
  await webFrame.executeJavaScript('', true)
  const fill = (event: ClipboardEvent): void => {
    event.preventDefault()
    event.clipboardData?.setData('text/plain', text)
    if (html) event.clipboardData?.setData('text/html', html)
  }
  document.addEventListener('copy', fill)
  const copied = document.execCommand('copy')
  document.removeEventListener('copy', fill)
  return { ok: true, value: copied }
}

const bridge: Bridge = {
  call: (name, ...[argument]) =>
    name === 'copy' ? (copy(argument as never) as never) : ipcRenderer.invoke(name, argument),
  on: (name, listener) => void ipcRenderer.on(name, (_event, payload) => listener(payload)),
  pathOf(file) {
    const path = webUtils.getPathForFile(file)
    ipcRenderer.send('dropped', path)
    return path
  }
}

contextBridge.exposeInMainWorld('leverpoint', bridge)
