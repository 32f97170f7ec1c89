// The little of Node that an exported test uses.
declare const process: { env: Record<string, string | undefined> };
declare const Buffer: { from(text: string, encoding?: string): never };
