import {
  ReadableStream,
  ReadableStreamBYOBRequest,
  TransformStream,
  WritableStream,
} from 'web-streams-polyfill';
import { describeClass } from './parts/conventions.ts';

export { ReadableStream, TransformStream, WritableStream };

describeClass(ReadableStream, 'ReadableStream', ['locked']);
describeClass(WritableStream, 'WritableStream', ['locked']);
describeClass(TransformStream, 'TransformStream', ['readable', 'writable']);

/** The runtime locks these in a way that still lets an instance have a property of the same name. */
const LEFT_TO_THE_RUNTIME = new Set<unknown>(
  [Object, Array, ReadableStream, TransformStream, WritableStream].map(
    ({ prototype }) => prototype,
  ),
);

// The library keeps its state in plain properties, which lead from a stream in use to the classes
// of its queues, controllers, readers and requests. No export does, so they are frozen here.
const reader = new ReadableStream().getReader();
const byteReader = new ReadableStream({ type: 'bytes' }).getReader({ mode: 'byob' });
const iterator = new ReadableStream().values();
const source = new ReadableStream({ start: (controller) => controller.enqueue(0) });
const sink: WritableStream = new WritableStream({ write: () => freezeClassesOf([source, sink]) });
void [reader.read(), byteReader.read(new Uint8Array(1)), iterator.next(), source.pipeTo(sink)];
freezeClassesOf([
  reader,
  byteReader,
  iterator,
  source,
  sink,
  new TransformStream(),
  Object.create(ReadableStreamBYOBRequest.prototype),
]);

function freezeClassesOf(value: unknown, seen = new Set<unknown>()): void {
  if (typeof value !== 'object' || value === null || seen.has(value)) return;
  seen.add(value);
  freezeDeeply(Object.getPrototypeOf(value));
  for (const field of Object.values(value)) freezeClassesOf(field, seen);
}

function freezeDeeply(value: unknown): void {
  if (!Object.isExtensible(value) || LEFT_TO_THE_RUNTIME.has(value)) return;
  Object.freeze(value);
  freezeDeeply(Object.getPrototypeOf(value));
  for (const key of Reflect.ownKeys(value as object)) {
    Object.values(Object.getOwnPropertyDescriptor(value, key) ?? {}).forEach(freezeDeeply);
  }
}
