import { onTestFinished } from 'vitest';
import { START } from '../grader/schemas/trace-format.ts';
import type { Graph, Trace, TraceStep } from '../grader/schemas/trace.ts';
import {
  type AssistantMessage,
  type ChatRequest,
  type Model,
  readsAsError,
  type ToolCall,
} from './chat.ts';
import { fitTrace } from './fit-trace.ts';

export type ToolStep = Extract<TraceStep, { type: 'tool' }>;

/** What happened while one node was active. A run with no graph is a single visit. */
interface Visit {
  node?: string;
  stepCount?: number;
  steps: TraceStep[];
}

export const recordings = new WeakMap<Model, Recording>();

export function recordingOf(model: Model): Recording {
  const recording = recordings.get(model);
  if (!recording) throw new Error('Pass the model that scriptedModel() returned');
  return recording;
}

/** A test with several runs shows the one last used: after a failure, the one that failed. */
let lastUsed: Recording | undefined;

/** One run, as it happens. It becomes the trace of the test that made it. */
export class Recording {
  requests: ChatRequest[] = [];
  /** Set once the test watches its tools. From then on only real runs count as calls. */
  runs?: ToolStep[];
  graph?: Graph;
  stepLimit?: number;
  pending?: ChatRequest;
  private mismatch?: { step?: TraceStep; expected?: string };
  private visit: Visit = { steps: [] };
  private visits = [this.visit];
  private awaited: { call: ToolCall; visit: Visit }[] = [];
  private question = '';

  constructor() {
    onTestFinished(({ task }) => {
      if (lastUsed === this) Object.assign(task.meta, { trace: this.toTrace() });
    });
  }

  get steps(): TraceStep[] {
    return this.visits.flatMap(({ steps }) => steps);
  }

  add(step: TraceStep, visit = this.visit): void {
    visit.steps.push(step);
    showInTest(this);
  }

  enter(node: string, stepCount: number): void {
    this.visit = { node, stepCount, steps: [] };
    this.visits.push(this.visit);
  }

  addRequest(request: ChatRequest): void {
    this.requests.push(request);
    for (const message of request.messages) {
      if (message.role === 'tool') this.addResult(message.tool_call_id, message.content);
    }
    const questions = request.messages.filter(({ role }) => role === 'user');
    const text = questions.at(-1)?.content;
    if (typeof text !== 'string' || this.question === `${questions.length} ${text}`) return;
    this.question = `${questions.length} ${text}`;
    const start = this.visits.findLast(({ node }) => node === START);
    this.add({ type: 'question', text }, start?.steps.length === 0 ? start : this.visit);
  }

  addReply({ content, tool_calls: calls = [] }: AssistantMessage): void {
    const text = content ?? '';
    if (calls.length === 0) return this.add({ type: 'answer', text });
    this.add({ type: 'model', text, calls: calls.map((call) => call.function) });
    this.awaited = calls.map((call) => ({ call, visit: this.visit }));
  }

  /** A watched tool has started. Its result, when the model gets it, is then no new step. */
  addRun(step: ToolStep): void {
    this.runs?.push(step);
    this.takeAwaited((call) => call.function.name === step.name);
    this.add(step);
  }

  /** An error is shown once, however many layers it passes through on its way out. */
  addFailure(text: string): void {
    const last = this.steps.at(-1);
    if (last?.type === 'limit' || (last?.type === 'error' && last.text === text)) return;
    this.add({ type: 'error', text });
  }

  markMismatch(step: TraceStep | undefined, expected: string | undefined): void {
    this.mismatch = { step, expected };
    showInTest(this);
  }

  /** Tools that the learner owns can't be watched: their results show when the model gets them. */
  private addResult(id: string, content: string): void {
    const awaited = this.takeAwaited((call) => call.id === id);
    if (!awaited) return;
    const between = this.visits.slice(this.visits.indexOf(awaited.visit) + 1, -1);
    const outcome = readsAsError(content) ? { error: content } : { result: content };
    this.add(
      { type: 'tool', ...awaited.call.function, ...outcome },
      between.find(({ node }) => node === 'tools') ?? between[0],
    );
  }

  private takeAwaited(matches: (call: ToolCall) => boolean): Recording['awaited'][0] | undefined {
    const index = this.awaited.findIndex(({ call }) => matches(call));
    return index < 0 ? undefined : this.awaited.splice(index, 1)[0];
  }

  private toTrace(): Trace {
    const steps: TraceStep[] = [];
    let index: number | undefined;
    for (const { steps: own, ...place } of this.visits) {
      if (own.length === 0 && place.node !== undefined) steps.push({ type: 'node', ...place });
      for (const step of own) {
        if (step === this.mismatch?.step) index = steps.length;
        steps.push({ ...step, ...place });
      }
    }
    const { graph, stepLimit, pending } = this;
    index ??= Math.max(steps.length - 1, 0);
    const mismatch = this.mismatch && { index, expected: this.mismatch.expected };
    return fitTrace({ steps, graph, stepLimit, mismatch, pending });
  }
}

export function showInTest(recording: Recording): void {
  lastUsed = recording;
}

export function describeError(thrown: unknown): string {
  return String(thrown instanceof Error ? thrown.message : thrown);
}
