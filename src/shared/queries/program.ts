/** The program as the table has it: everyone, whether or not a model can use them. */
export interface ProgramFacts {
  participants: number
  comparison: number
  /** The participants' total; null where the plan names no claim. */
  claimed: number | null
  /** Participants whose claim is zero or blank. */
  withoutClaim: number
  /** Customers of the comparison group whose claim is not zero. */
  comparisonWithClaim: number
  /** The claim's parts, where rows were combined by measure group. */
  measures: { name: string; participants: number; claimed: number }[]
}

export interface ProgramQueries {
  /** Null until the plan says who took part. It needs no model. */
  programFacts(argument: null): ProgramFacts | null
}
