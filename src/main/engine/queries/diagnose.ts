import { flagEffect, selectionEffect } from '@main/study/diagnose/effects'
import { listedCustomers, listedIndices, listedRows } from '@main/study/diagnose/listing'
import { listedCells, listedCsv } from '@main/study/diagnose/listing-export'
import { customerNear, customersInside } from '@main/study/diagnose/picking'
import { scatterOf } from '@main/study/diagnose/scatter'
import { outlineOf, viewedOf } from '@main/study/diagnose/viewed'
import { rowSetOf, rowsOf } from '@shared/diagnose/row-set'
import type { DiagnoseQueries } from '@shared/queries/diagnose'
import type { Handlers } from '../handlers'

export const diagnoseHandlers: Handlers<DiagnoseQueries> = {
  fitOutline: (inputs, viewpoint) => outlineOf(viewedOf(inputs, viewpoint)),
  scatter: (inputs, request) => scatterOf(viewedOf(inputs, request), request, request.selection, request.open),
  customerNear: (inputs, request) => customerNear(viewedOf(inputs, request), request, request.at, request.reach),
  customersInside: (inputs, request) => customersInside(viewedOf(inputs, request), request, request.outline),
  flagEffects(inputs, request) {
    const study = viewedOf(inputs, request)
    return Promise.all(request.rules.map((rule) => flagEffect(study, rule, request.groupBy)))
  },
  selectionEffect(inputs, { selection, after }) {
    const { indexOf } = viewedOf(inputs, { after }).sample
    const rows = rowSetOf(rowsOf(selection).filter((row) => indexOf[row] >= 0))
    return { ...selectionEffect(viewedOf(inputs, { after: true }), rows), rows }
  },
  async listedPage(inputs, { first, count, ...listing }) {
    const study = viewedOf(inputs, listing)
    const [indices, customerAt] = [await listedIndices(study, listing), await listedCustomers(study, listing)]
    return { total: indices.length, first, customers: Array.from(indices.subarray(first, first + count), customerAt) }
  },
  listedRows: (inputs, listing) => listedRows(viewedOf(inputs, listing), listing),
  listedCells: (inputs, listing) => listedCells(viewedOf(inputs, listing), listing),
  listedCsv: (inputs, listing) => listedCsv(viewedOf(inputs, listing), listing)
}
