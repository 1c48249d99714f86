export function isSupportedNode(): boolean;
export function providePinnedNode(): string;
