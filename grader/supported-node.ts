import { isSupportedNode, providePinnedNode } from '../bin/pinned-node.js';

let path: string | undefined;

/** The Node for our child processes. A program that imports the library may run on an older one. */
export function supportedNode(): string {
  return (path ??= isSupportedNode() ? process.execPath : providePinnedNode());
}
