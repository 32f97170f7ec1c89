/** What Go hands the probe; see probeConfig in probe.go. */
declare const CONFIG: {
  name: string;
  fast: boolean;
  states: string[];
  gestures: string[];
  origins: string[];
};
