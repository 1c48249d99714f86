import type { Generated, GeneratedAlways } from 'kysely';
import type { ClassTables } from './class-tables.ts';
import type { SimilarityTables } from './similarity-tables.ts';
import type { LtiTables } from './lti-tables.ts';
import type { StudioTables } from './studio-tables.ts';

/** ISO 8601 in UTC, which sorts as text. */
type Time = string;
type Json = string;
/** 0 or 1. */
type Flag = number;
type Role = 'learner' | 'instructor' | 'admin';
/** Start-up rewrites what came from the folder of courses, and nothing else. */
type Origin = 'folder' | 'studio';

/** The columns that our own queries use. */
export interface Tables extends ClassTables, LtiTables, SimilarityTables, StudioTables {
  users: {
    id: string;
    name: string;
    email: string;
    emailVerified: Generated<Flag>;
    role: Generated<Role>;
    disabled: Generated<Flag>;
    timeZone: string | null;
    onLeaderboards: Generated<Flag>;
    language: string | null;
    mailNotices: Generated<Flag>;
    /** From better-auth's insert of the user until there is a way into the account. */
    signUpUnfinished: Generated<Flag>;
    createdAt: Time;
    updatedAt: Time;
  };
  credentials: {
    id: string;
    userId: string;
    /** `credential` for a password. Otherwise it names an issuer, and `accountId` is its subject. */
    providerId: 'credential' | `oidc:${string}`;
    accountId: string;
    password: string | null;
    createdAt: Time;
    updatedAt: Time;
  };
  sessions: { id: string; userId: string; token: string; expiresAt: Time; createdAt: Time };
  jobs: {
    id: GeneratedAlways<number>;
    kind: string;
    /** The id of what it works on. */
    subject: string;
    dueAt: Time;
    /** Since it last made progress. */
    failures: Generated<number>;
    lastError: string | null;
  };
  links: {
    tokenHash: string;
    purpose: 'setup' | 'invitation' | 'password-reset' | 'claim' | 'sign-in' | 'verification';
    /** The row of a roster that it claims. */
    memberId: number | null;
    role: Role | null;
    email: string | null;
    userId: string | null;
    /** The admin on whose authority it works. Null for a roster's, and for the command line's. */
    issuerId: string | null;
    expiresAt: Time;
    /** A mail carries a token of its own, so whoever has that one can read this address. */
    mailedTo: string | null;
    mailedHash: string | null;
  };
  mails: {
    id: GeneratedAlways<number>;
    kind: string;
    address: string;
    language: string;
    facts: Json;
    /** The id of what a notice tells of. */
    about: string | null;
    /** The `tokenHash` of the link that it carries. */
    linkHash: string | null;
    /** A `dropped` one had no reader, or nothing left to say. */
    status: 'waiting' | 'sent' | 'refused' | 'dropped';
    /** Why it has not gone. */
    reason: string | null;
    createdAt: Time;
  };
  /** One row. `url` is where the server last ran, which lets a command make links. */
  site: {
    url: string;
    signUp: 'open' | 'invitation';
    leaderboards: 'public' | 'signed-in' | 'off';
    visitorsCanTry: Flag;
    demo: Flag;
    /** Like `url`, these three say how the server last started. */
    hasMail: Flag;
    ssoIssuer: string | null;
    ssoName: string | null;
    /** With spaces between. */
    ssoDomains: string;
    passwords: Flag;
  };
  auditEvents: {
    id: GeneratedAlways<number>;
    at: Time;
    actor: string | null;
    address: string | null;
    action: string;
    details: Json;
  };
  apiTokens: {
    id: string;
    userId: string;
    name: string;
    tokenHash: string;
    scope: 'full' | 'work';
    createdAt: Time;
    expiresAt: Time | null;
  };

  /** What `toolsmith push` last wrote. A part that no longer matches was edited in the studio. */
  pushes: {
    courseId: number;
    /** An exercise's slug, or `course.yaml` for the outline and the lessons. */
    part: string;
    hash: string;
  };

  courses: {
    id: GeneratedAlways<number>;
    slug: string;
    origin: Origin;
    title: Json;
    summary: Json | null;
    private: Generated<Flag>;
    archived: Generated<Flag>;
    /** Of its title, its summary, and the places of its chapters and exercises. */
    outlineOrigin: Generated<Origin>;
    /** The files outside its exercises, as they came from a folder or a zip. */
    ownFiles: Generated<Json>;
    /** Null if it declares none. */
    languages: Json | null;
  };
  courseMembers: { courseId: number; userId: string; role: 'learner' | 'editor' | 'owner' };
  chapters: {
    id: GeneratedAlways<number>;
    courseId: number;
    slug: string;
    origin: Origin;
    position: number;
    title: Json;
    lesson: Json | null;
  };
  exercises: {
    id: GeneratedAlways<number>;
    courseId: number;
    slug: string;
    chapterId: number | null;
    position: number;
    folderVersionId: number | null;
    studioVersionId: number | null;
    /** The studio's version, else the folder's. With neither, the exercise is not served. */
    versionId: GeneratedAlways<number | null>;
    solverCount: GeneratedAlways<number>;
  };
  versions: {
    id: GeneratedAlways<number>;
    exerciseId: number;
    hash: string;
    createdAt: Time;
    /** When it last stopped being its exercise's current version. */
    replacedAt: Time | null;
    /** A copy of the bundle's, so that lists need not read whole bundles. */
    manifest: Json;
    bundle: Json;
    publisherId: string | null;
  };
  openedHints: { userId: string; exerciseId: number; position: number; openedAt: Time };
  /** Each writer's latest, for as long as no other draft replaces it. */
  drafts: {
    userId: string;
    exerciseId: number;
    writer: string;
    sequence: number;
    setAside: 'reset' | 'restore' | 'conflict' | null;
    savedAt: Time;
    seen: Json;
    code: string;
    files: string | null;
  };

  /** Kept by triggers. `minute` is the start of a time, down to its minute. */
  allowances: { userId: string; bytes: number; minute: string; sentInMinute: number };
  submissions: {
    id: string;
    userId: string;
    exerciseId: number;
    versionId: number;
    /** The grading in force. Null until the first. */
    gradingId: number | null;
    idempotencyKey: string | null;
    receivedAt: Time;
    code: string;
    seed: number | null;
    files: string | null;
    /** JSON. The limit that the files were over, in which case they were not kept. */
    excess: string | null;
    /** 1 for a draft that was handed in when time ended. */
    automatic: Generated<Flag>;
    /** The assignment whose release its results wait for, or waited for. */
    withheldBy: number | null;
    /** With `withheldBy`: 1 once its learner may see its results. */
    released: Generated<Flag>;
    /** With `withheldBy`: from a run of the visible tests alone. */
    visibleVerdict: Json | null;
  };
  gradings: {
    id: GeneratedAlways<number>;
    submissionId: string;
    versionId: number;
    status: string;
    gradedAt: Time;
    /** Whole, with all that a learner must not see. */
    verdict: Json;
  };
  awards: {
    id: GeneratedAlways<number>;
    userId: string;
    exerciseId: number;
    submissionId: string;
    xp: number;
    reversesId: number | null;
    awardedAt: Time;
  };
  liveQuestions: {
    id: GeneratedAlways<number>;
    userId: string;
    /** YYYY-MM-DD in UTC. */
    day: string;
    /** While the question is under way: null until the model first replies, and then 0. */
    tokens: number | null;
  };

  /** A view of those who appear on leaderboards. */
  rankedUsers: { id: string; name: string };

  // Triggers derive these from `awards`. Never write to them.
  solves: { userId: string; exerciseId: number; awardId: number };
  standings: { userId: string; board: string; xp: number; ranked: Flag; reachedAt: Time };
  tallies: { board: string; xp: number; learners: number };
}
