import * as real from './exports'
import { inputsWith, type Files } from './form'
import { csv, customersFrom, date } from './study'

export const columns = { account: 'Account', start: 'Start', end: 'End', usage: 'Usage', installed: 'Install Date' }
export const study = (files: Files, bills: object = {}, plan: object = {}) =>
  inputsWith(files, { bills: { ...columns, ...bills }, ...plan })
export const own = real.billsOfAccount('7001')
export type Bill = (typeof own)[number]
export const row = ({ id, start, end, usage }: Bill, share = 1) => [id, date(start), date(end), usage * share]
export const fileOf = (extra: string, rows: (bill: Bill) => unknown[][], bills = own) =>
  csv(`Account,Start,End,Usage${extra}`, bills.flatMap(rows))
export const first = (...parts: Parameters<typeof study>) => customersFrom(study(...parts))[0]
