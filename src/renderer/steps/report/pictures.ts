import type { Picture } from '@shared/queries/report'
import { pictureOf } from '../../state/exports'
import { study } from '../../state/study.svelte'
import { standardPlots } from '../diagnose/standard-plots'

/** Two fit on a printed page. */
const size = { width: 760, height: 370 }

/** Every study's plots. Undefined if the user cancels. */
export async function reportPictures(identify: boolean): Promise<Picture[] | undefined> {
  const pictures: Picture[] = []
  for (const record of study.all) {
    const plots = await standardPlots(record, identify)
    if (!plots) return undefined
    for (const { title, caption, drawing } of plots) {
      const png = await pictureOf(drawing, 'png', size, { realIds: identify, of: record })
      if (!png) return undefined
      pictures.push({ study: record.name, title, caption, ...size, png })
    }
  }
  return pictures
}
