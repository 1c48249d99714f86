export interface SimilarityTables {
  /** The latest comparison of the answers to one exercise of an assignment. */
  comparisons: {
    assignedExerciseId: number;
    /** Whose starter and reference were used. */
    versionId: number;
    comparedAt: string;
    /** JSON: the ids of this class's attempts that it took as the learners' answers. */
    attemptIds: string;
    answerCount: number;
    earlierCount: number;
    shortCount: number;
    isTooShort: number;
    /** JSON: the ids of the attempts that could not be parsed. */
    unparsed: string;
  };
  similarPairs: {
    assignedExerciseId: number;
    /** Of this class. */
    submissionId: string;
    /** Of this class or an earlier one. Null for the reference. */
    otherId: string | null;
    score: number;
    /** JSON. */
    matches: string;
  };
}
