/** What Go hands the probe; see probeConfig in probe.go. */
declare const CONFIG: {
  name: string;
  fast: boolean;
  touch: boolean;
  guest: boolean;
  holdsTabs: boolean;
  states: string[];
  gestures: string[];
  origins: string[];
  folders: string[];
};

/** What WebDriver BiDi hands the probe; see Preload in bidi.go. */
declare const CHANNEL: (message: string) => void;
declare const LATE: boolean | undefined;
