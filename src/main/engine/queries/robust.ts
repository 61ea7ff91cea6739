import { bootstrapOf } from '@main/study/bootstrap/bootstrap'
import { maskedCluster } from '@main/study/robust/masked-cluster'
import { robustDetails } from '@main/study/robust/robust-details'
import { sampleOf } from '@main/study/sample/sample'
import type { RobustQueries } from '@shared/queries/robust'
import { clusterSentence } from '@shared/robust-words'
import type { Handlers } from '../handlers'

export const robustHandlers: Handlers<RobustQueries> = {
  sampleSize: (inputs) => sampleOf(inputs).rows.length,

  robustDetails,

  bootstrap: (inputs, { bootstrap, background }) => bootstrapOf(inputs, bootstrap, { background }),

  async maskedCluster(inputs) {
    const cluster = await maskedCluster(inputs)
    return cluster ? { rows: cluster.rows, sentence: clusterSentence(cluster.rows.length, cluster.missed) } : null
  }
}
