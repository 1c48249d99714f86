export function isSupportedNode(): boolean;
export function providePinnedNode(): string;
export const PINNED_VERSION: string;
