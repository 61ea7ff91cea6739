import type { Picture } from '@shared/queries/report'
import { pictureOf } from '../../state/exports'
import { standardPlots } from '../diagnose/standard-plots'

/** Two fit on a printed page. */
const size = { width: 760, height: 370 }

/** Undefined if the user cancels. */
export async function reportPictures(identify: boolean): Promise<Picture[] | undefined> {
  const plots = await standardPlots({ identify })
  if (!plots) return undefined
  const pictures: Picture[] = []
  for (const { title, caption, drawing } of plots) {
    const png = await pictureOf(drawing, 'png', size, { realIds: identify })
    if (!png) return undefined
    pictures.push({ title, caption, ...size, png })
  }
  return pictures
}
