import type { Manifest } from '../schemas/manifest.ts';
import type { Line, Step, WorkerEvent } from '../worker/protocol.ts';
import { Limits } from './limits.ts';
import type { Usage } from './process-usage.ts';
import type { Watcher } from './worker-process.ts';

/** What a second run saw of one step. A loop is known by its number. */
interface Sighting {
  step: Step;
  /** The last one reported. */
  place?: Line;
  turned: Set<number>;
  /** The loop in which it was stopped, getting nowhere. */
  endlessIn?: number;
}

/** It only has to get as far as the trouble, so it has a part of the exercise's CPU limit. */
const CPU_MS = { share: 1 / 8, least: 200 };

/** Follows a run of instrumented code. Its results are ignored. */
export class SecondRun implements Watcher {
  readonly #sightings: Sighting[] = [];
  readonly #limits: Limits;
  #current: Sighting | undefined;
  #atCpuMs = 0;
  #atMemoryMb = Infinity;

  constructor({ cpuMs, memoryMb }: Manifest['limits']) {
    this.#limits = new Limits({ cpuMs: Math.max(cpuMs * CPU_MS.share, CPU_MS.least), memoryMb });
  }

  get isInStep(): boolean {
    return this.#current !== undefined;
  }

  /** Of a test, or without a name, of its file as it loaded. */
  of({ file, name }: { file: string; name?: string }): Sighting | undefined {
    return this.#sightings.find(
      ({ step }) => 'file' in step && step.file === file && name === Reflect.get(step, 'name'),
    );
  }

  onEvent(event: WorkerEvent): void {
    const current = this.#current;
    if (event.type === 'step') {
      const { step, atCpuMs } = event;
      if (current?.step.kind === 'test') this.#limits.spend(atCpuMs - this.#atCpuMs);
      this.#atCpuMs = atCpuMs;
      if (step.kind === 'compile') this.#atMemoryMb = step.atMemoryMb;
      this.#sightings.push((this.#current = { step, turned: new Set() }));
    } else if (event.type === 'reached' && current) {
      current.place = event.place;
      if (event.loop !== undefined) current.turned.add(event.loop);
      if (event.isEndless) current.endlessIn = event.loop;
    }
  }

  isOver({ cpuMs, memoryMb }: Usage): 'cpu' | 'memory' | undefined {
    const step = this.#current?.step;
    if (this.#limits.exhausted) return 'cpu';
    return step && this.#limits.isOver(step, cpuMs - this.#atCpuMs, memoryMb - this.#atMemoryMb);
  }
}
