// Every message from the window passes here, and is checked for its sender and its shape.
import { ipcMain, type IpcMainEvent, type IpcMainInvokeEvent } from 'electron'
import { z } from 'zod'
import { fileSummarySchema } from '@main/project/file-summary'
import { planSchema } from '@shared/plan/plan'
import { outcomeOf, refuse } from '@shared/problems'
import { fileRoles } from '@shared/workspace'
import { handlers, type ShellCalls } from './calls'
import { resendProject } from './open-project'
import { windowUrl } from './pages'
import { settings } from './settings'
import { mainWindow } from './window'

const droppedPaths = new Set<string>()

/** The page may name only files that the user has pointed at. */
const knownPath = z.string().refine((path) => droppedPaths.has(path) || settings.recent.includes(path))
const origin = z.discriminatedUnion('from', [
  z.strictObject({ from: z.literal(['dialog', 'paste']) }),
  z.strictObject({ from: z.literal('paths'), paths: z.array(knownPath) })
])
const nothing = z.undefined()
const query = z.strictObject({
  requestId: z.int(),
  name: z.string(),
  plan: planSchema,
  files: z.string().optional(),
  argument: z.unknown().optional()
})
const fileName = z.string().regex(/\.(xlsx|csv|pdf|png|svg|json|txt)$/)

const payloads: Record<keyof ShellCalls, z.ZodType> = {
  start: nothing,
  welcome: nothing,
  open: origin,
  openExample: z.string(),
  closeStudy: nothing,
  pickFiles: z.strictObject({ role: z.enum(fileRoles), origin }),
  listFiles: z.strictObject({ key: z.string(), files: z.array(fileSummarySchema) }),
  studiesChanged: z
    .strictObject({
      projectId: z.string(),
      studies: z.array(z.strictObject({ name: z.string(), files: z.string(), plan: planSchema })),
      open: z.int().min(0)
    })
    .refine(({ studies, open }) => open < studies.length),
  save: z.strictObject({ as: z.boolean() }),
  query,
  cancel: z.int(),
  exportQuery: z.strictObject({ query, fileName }),
  exportPdf: z.strictObject({ query, fileName }),
  exportBytes: z.strictObject({ bytes: z.instanceof(Uint8Array), fileName }),
  openPlan: nothing
}

const isFromWindow = ({ senderFrame }: IpcMainEvent | IpcMainInvokeEvent): boolean =>
  senderFrame === mainWindow().webContents.mainFrame && senderFrame.url.split('#')[0] === windowUrl

function reject(call: keyof ShellCalls, detail: string): never {
  if (call !== 'studiesChanged') refuse('callRejected', { call: detail })
  // Left with a plan that cannot be stored, the window would build on it, and no later edit would be saved.
  resendProject()
  refuse('editRejected', { detail })
}

export function openGate(): void {
  ipcMain.on('dropped', (event, path: unknown) => {
    if (isFromWindow(event) && typeof path === 'string') droppedPaths.add(path)
  })
  for (const call of Object.keys(payloads) as (keyof ShellCalls)[])
    ipcMain.handle(call, (event, payload: unknown) =>
      outcomeOf<unknown>(() => {
        if (!isFromWindow(event)) refuse('callRejected', { call })
        const issue = payloads[call].safeParse(payload).error?.issues[0]
        if (issue) reject(call, `${[call, ...issue.path].join('.')}: ${issue.message}`)
        return handlers[call](payload as never)
      })
    )
}
